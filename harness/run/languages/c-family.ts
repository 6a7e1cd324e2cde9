import { phrase } from "../../../words/phrase.ts";
import { findTool } from "../process/tools.ts";
import { buildWithGcc } from "./gcc-build.ts";
import { installedAt } from "./installed.ts";
import { type Language, nativeCommand } from "./language.ts";
import { cLinkage } from "./linkage.ts";
import { captures } from "./source-text.ts";

const SIGNS = [/#\s*include/, /main\s*[(（]/];

const shared = {
  runtime: "native",
  flagsOption: "cflags",
  sanitizes: true,
  hello: '#include <stdio.h>\nint main(void) { puts("YES"); return 0; }\n',
  outOfMemory: /std::bad_alloc/,
  uses: (source) => captures(source, /^\s*#\s*include\s*["<]([^">\n]+)[">]/gm),
  linkage: cLinkage,
  command: nativeCommand,
  server: async ({ command, library }) => ({ argv: [...command], env: { LINKDIFF_PRELOAD: library } }),
  explain: (stderr) =>
    /terminate called.*(?:\n\s*what\(\):.*)?|terminating .*exception.*|Assertion failed.*(?:\s+(?:Program|File|Expression):.*)*|\S+:\d+: .*Assertion.*/
      .exec(stderr)?.[0]
      .replace(/\s+/g, " "),
} as const satisfies Partial<Language>;

/** A compiler that the environment names is the only one tried. */
function compiler(named: string | undefined, ...usual: string[]): ReturnType<Language["find"]> {
  return Promise.resolve(installedAt(named ? findTool(named) : findTool(...usual)));
}

export const c: Language = {
  ...shared,
  name: "C",
  extensions: [".c"],
  headerVariable: "C_INCLUDE_PATH",
  signs: SIGNS,
  needs: phrase.reason.cCompiler,
  find: () => compiler(process.env.CC, "gcc", "clang", "cc"),
  build: (job) => buildWithGcc(job, "c"),
};

export const cpp: Language = {
  ...shared,
  name: "C++",
  extensions: [".cpp", ".cc", ".cxx", ".c++"],
  headerVariable: "CPLUS_INCLUDE_PATH",
  signs: [...SIGNS, /\bnamespace\b|\bstd::|include\s*(?:<|&lt;)(?:bits|\w+[>&])/],
  needs: phrase.reason.cppCompiler,
  find: () => compiler(process.env.CXX, "g++", "clang++", "c++"),
  build: (job) => buildWithGcc(job, "c++"),
};
