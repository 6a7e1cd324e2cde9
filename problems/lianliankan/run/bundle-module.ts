import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";

export interface Importable {
  url(): string;
  /** Removes the scratch file. `url` writes it again if need be. */
  cleanUp(): void;
}

/** Node applies a source map only to a module that lies in a file. */
function inScratchFile(code: string): Importable {
  let file: string | undefined;
  return {
    url() {
      if (!file) {
        file = join(mkdtempSync(join(tmpdir(), "linkdiff-")), "bundle.mjs");
        writeFileSync(file, code);
      }
      return pathToFileURL(file).href;
    },
    cleanUp() {
      if (file) rmSync(dirname(file), { recursive: true, force: true });
      file = undefined;
    },
  };
}

/** Bundles a module with its imports, so that any Node can load it even if it has types or omits extensions. */
export async function bundleModule(path: string): Promise<Importable> {
  const { build } = await import("esbuild");
  const url = JSON.stringify(pathToFileURL(path).href);
  const { outputFiles } = await build({
    entryPoints: [path],
    outdir: dirname(path),
    write: false,
    bundle: true,
    format: "esm",
    platform: "node",
    target: `node${process.versions.node}`,
    sourcemap: "inline",
    sourcesContent: false,
    define: { "import.meta.url": url },
    banner: { js: `globalThis.require ??= (await import("node:module")).createRequire(${url});` },
    logLevel: "silent",
  });
  return inScratchFile(outputFiles[0].text);
}
