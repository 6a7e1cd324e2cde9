import { join } from "node:path";
import { phrase } from "../../../words/phrase.ts";
import { DoesNotCompile } from "../../model/solver.ts";
import { askTool, findTool } from "../process/tools.ts";
import { captures, installedAt, type Language } from "./language.ts";

export const rust: Language = {
  name: "Rust",
  extensions: [".rs"],
  signs: [/\bfn\s+main\s*\(/],
  runtime: "native",
  needs: "rustc",
  flagsOption: "rustc-flags",
  hello: 'fn main() { println!("YES"); }\n',
  outOfMemory: /memory allocation of \d+ bytes failed/,
  async find() {
    // rustup's stand-in needs the home folder, which the sandbox hides.
    const proxy = findTool("rustc");
    const sysroot = proxy && (await askTool(proxy, ["--print", "sysroot"]));
    return sysroot ? installedAt(findTool(join(sysroot, "bin", "rustc"), proxy)) : undefined;
  },
  uses: (source) =>
    captures(source, /^\s*(?:pub\s+)?mod\s+(\w+)\s*;/gm).flatMap((name) => [`${name}.rs`, `${name}/mod.rs`]),
  async build({ tool, main, flags, compile }) {
    const editions = flags.some((flag) => flag.startsWith("--edition"))
      ? [[]]
      : [["--edition=2021"], ["--edition=2015"]];
    const failures: string[] = [];
    for (const edition of editions) {
      const { ok, messages } = await compile([tool, "-O", "-Awarnings", ...edition, ...flags, main, "-o", "program"]);
      if (ok) return { entry: "program", bends: failures.length > 0 ? [phrase.build.edition(2015)] : [] };
      failures.push(messages);
    }
    throw new DoesNotCompile(failures[0]);
  },
  command: (_tool, folder, { entry }) => [join(folder, entry)],
  explain: (stderr) => /panicked at .*(?:\n(?!note:).+)?/.exec(stderr)?.[0].replace("\n", " "),
};
