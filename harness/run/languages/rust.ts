import { join } from "node:path";
import { phrase } from "../../../words/phrase.ts";
import { DoesNotCompile } from "../../model/solver.ts";
import { system } from "../process/this-system.ts";
import { askTool, findTool } from "../process/tools.ts";
import { installedAt } from "./installed.ts";
import { type Language, nativeCommand, PROGRAM } from "./language.ts";
import { captures } from "./source-text.ts";

/** In the order in which they are tried, each with the minor version of the first rustc that knows it. */
const EDITIONS = [
  { year: 2021, since: 56 },
  { year: 2024, since: 85 },
  { year: 2015, since: 0 },
];
const LINKING = system.stackFlags.map((flag) => `-Clink-arg=${flag}`);

export const rust: Language = {
  name: "Rust",
  extensions: [".rs"],
  signs: [/\bfn\s+main\s*\(/],
  runtime: "native",
  needs: "rustc",
  flagsOption: "rustc-flags",
  hello: 'fn main() { println!("YES"); }\n',
  errorWithoutLine: /`main` function/,
  outOfMemory: /memory allocation of \d+ bytes failed/,
  threadCrash: /thread '.*panicked at /,
  async find() {
    // rustup's stand-in needs the home folder, which the sandbox hides.
    const proxy = findTool("rustc");
    const sysroot = proxy && (await askTool(proxy, ["--print", "sysroot"])).answer;
    return sysroot ? installedAt(findTool(join(sysroot, "bin", "rustc"), proxy)) : undefined;
  },
  uses: (source) =>
    captures(source, /^\s*(?:pub\s+)?mod\s+(\w+)\s*;/gm).flatMap((name) => [`${name}.rs`, `${name}/mod.rs`]),
  async build({ tool, main, flags, compile, ask }) {
    const minor = Number(/rustc 1\.(\d+)/.exec(await ask(["--version"]))?.[1]);
    const known = EDITIONS.filter(({ since }) => !(minor < since)).map(({ year }) => year);
    const years = flags.some((flag) => flag.startsWith("--edition")) ? [undefined] : known;
    const failures: string[] = [];
    for (const year of years) {
      const edition = year ? [`--edition=${year}`] : [];
      const { ok, messages } = await compile([
        tool,
        "-O",
        "-Awarnings",
        ...edition,
        ...LINKING,
        ...flags,
        main,
        "-o",
        PROGRAM,
      ]);
      if (ok) return { entry: PROGRAM, workarounds: year && failures.length > 0 ? [phrase.build.edition(year)] : [] };
      failures.push(messages);
    }
    throw new DoesNotCompile(failures[0]);
  },
  command: nativeCommand,
  explain: (stderr) => /panicked at .*(?:\n(?!note:).+)?/.exec(stderr)?.[0].replace("\n", " "),
};
