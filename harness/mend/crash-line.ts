import { basename } from "node:path";
import { phrase } from "../../words/phrase.ts";
import { Judge } from "../judge/judge.ts";
import { batchOf } from "../model/batch.ts";
import type { Finding } from "../model/report.ts";
import type { Solver } from "../model/solver.ts";
import type { Session } from "../session/session.ts";
import { runOnce } from "./run-once.ts";
import { failureOf } from "./scope.ts";
import type { Clue } from "./suspects.ts";

const SECONDS = 10;

export interface CrashClue extends Clue {
  /** Whether the program crashed before it read anything. */
  readonly onAnyInput?: boolean;
}

/** The line that the sanitizers, or else an exception, name on the failing input. */
export async function crashClues(
  session: Session,
  file: string,
  finding: Finding,
  sanitized?: Solver,
): Promise<CrashClue[]> {
  const { problem } = session;
  const batch = batchOf(problem, failureOf(problem, finding).input);
  const run = sanitized && (await runOnce(new Judge(sanitized, session), batch, SECONDS)).run;
  const { place, detail = "" } = run?.ending === "undefined-behaviour" ? run : finding;
  // If the file's name has spaces, the crash report gives only its last word.
  if (!place || !basename(file).endsWith(basename(place.file))) return [];
  return [{ line: place.line, why: phrase.mend.crashesHere(detail), onAnyInput: run?.ignoredInput }];
}
