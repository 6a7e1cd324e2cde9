// Programs that we do not build: an executable file, or a command line.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { phrase } from "../../words/phrase.ts";
import { digest } from "../digest.ts";
import { CannotRun, type Runtime, type Submission } from "../model/solver.ts";
import type { Session } from "../session/session.ts";
import { PROGRAM } from "./languages/language.ts";
import { LANGUAGES } from "./languages/registry.ts";
import { Machine } from "./process/machine.ts";
import { system } from "./process/this-system.ts";
import { type Program, programSolvers } from "./program-solver.ts";

/** Guesses the runtime from the command's words. The guess only chooses the limits. */
function traitsOf(command: string): { runtime: Runtime; overheadMb?: number } {
  if (/\b(?:java|kotlin|scala|dotnet|mono)\b/.test(command)) return { runtime: "java", overheadMb: 2048 };
  const interpreted =
    /^#!|\b(?:py|python[\d.]*|pypy\d*|node|npx|deno|bun|tsx|ruby|perl|php|lua|awk)\b|\.(?:py|rb|pl|js)\b/.test(command);
  return interpreted ? { runtime: "interpreted", overheadMb: 128 } : { runtime: "native" };
}

/** A shell may stand between us and the program, which may be in any language. */
const THROUGH_A_SHELL = {
  relaysSignals: true,
  threadCrash: new RegExp(LANGUAGES.flatMap(({ threadCrash }) => threadCrash?.source ?? []).join("|")),
  explain: (stderr) => LANGUAGES.find(({ threadCrash }) => threadCrash?.test(stderr))?.explain?.(stderr, { entry: "" }),
} satisfies Partial<Program>;

export function executableSubmission(path: string, session: Session): Submission {
  return {
    name: path,
    path,
    language: "executable",
    identity: () => digest(readFileSync(path)),
    async open() {
      const machine = await Machine.of(session);
      const bytes = readFileSync(path);
      // A copy, so that the sandbox need show nothing of the user's folder.
      const folder = await machine.cache.folder(digest(bytes), async (draft) => {
        writeFileSync(join(draft, PROGRAM), bytes, { mode: 0o755 });
        system.enlargeStack(join(draft, PROGRAM));
      });
      const launch: Program["launch"] = () => ({ argv: [join(folder, PROGRAM)], access: { read: [folder] } });
      // Only the script itself is copied, so a failure to find the files beside it is not its fault.
      const lacks = /can't open file.*|Cannot find module.*|^ModuleNotFoundError.*/m;
      const traits = traitsOf(bytes.subarray(0, 2).toString());
      return {
        solver: programSolvers(
          { ...THROUGH_A_SHELL, relaysSignals: traits.runtime !== "native", ...traits, launch, lacks },
          machine,
        ).solver(),
        notes: [],
      };
    },
  };
}

export function commandSubmission(command: string, session: Session): Submission {
  return {
    name: command,
    language: "command",
    identity: () => command,
    async open() {
      if (session.settings.sandbox === "required") throw new CannotRun(phrase.reason.unconfinable);
      const machine = await Machine.of(session);
      const inShell = system.shell(command);
      const launch: Program["launch"] = () => ({ ...inShell, cwd: process.cwd() });
      const notes = machine.confines ? [phrase.note.runUnconfined] : [];
      return { solver: programSolvers({ ...THROUGH_A_SHELL, ...traitsOf(command), launch }, machine).solver(), notes };
    },
  };
}
