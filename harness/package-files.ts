import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

/** The path of one of the package's own files, whether this code runs from the source or from `dist`. */
export function packageFile(path: string): string {
  return createRequire(import.meta.url).resolve(`#package/${path}`);
}

export function readPackageFile(path: string): string {
  return readFileSync(packageFile(path), "utf8");
}

export function packageVersion(): string {
  return (JSON.parse(readPackageFile("package.json")) as { version: string }).version;
}
