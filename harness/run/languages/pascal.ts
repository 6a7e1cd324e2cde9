import { phrase } from "../../../words/phrase.ts";
import { DoesNotCompile } from "../../model/solver.ts";
import { system } from "../process/this-system.ts";
import { findTool } from "../process/tools.ts";
import { installedAt } from "./installed.ts";
import { type Language, nativeCommand, PROGRAM } from "./language.ts";

/** The compiler's modes, in the order in which they are tried. A program may also name its own. */
const MODES = ["fpc", "objfpc", "delphi"];
const OPTIONS = ["-O2", "-dONLINE_JUDGE", "-Sgic", "-l-", "-v0e", "-FE.", `-o${PROGRAM}`];

export const pascal: Language = {
  name: "Pascal",
  extensions: [".pas", ".pp"],
  signs: [/^\s*begin\b/im, /\bwriteln\s*\(/i, /\bend\./i],
  runtime: "native",
  needs: phrase.reason.freePascal,
  hello: "begin writeln('YES') end.\n",
  errorWithoutLine: /Fatal: Syntax error/,
  outOfMemory: /^Runtime error 203\b|^EOutOfMemory/m,
  find: async () => installedAt(findTool("fpc"), { settings: "fp" }),
  async build({ tool, main, compile }) {
    const linking = system.stackFlags.map((flag) => flag.replace("-Wl,", "-k").replaceAll(",", " "));
    const failures: string[] = [];
    for (const mode of MODES) {
      const { ok, messages } = await compile([tool, `-M${mode}`, ...OPTIONS, ...linking, main]);
      if (ok) return { entry: PROGRAM, workarounds: failures.length > 0 ? [phrase.build.option(`-M${mode}`)] : [] };
      failures.push(messages.replace(/^(?:Fatal: Compilation aborted|Error: .* returned an error exitcode)\n?/gm, ""));
    }
    throw new DoesNotCompile(failures[0]);
  },
  command: nativeCommand,
  explain: (stderr) => /^Runtime error \d+|^E\w+: .*/m.exec(stderr)?.[0],
};
