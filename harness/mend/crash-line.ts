import { basename } from "node:path";
import { readInput } from "../../puzzle/text/read.ts";
import { batchOf } from "../model/batch.ts";
import type { Finding } from "../model/report.ts";
import { CannotRun, DoesNotCompile, type Submission } from "../model/solver.ts";
import type { Session } from "../session/session.ts";
import { runOnce } from "./run-once.ts";
import type { Clue } from "./suspects.ts";

const SECONDS = 10;

/** Nothing, where there are no sanitizers or they see nothing. */
async function sanitizerReport(
  session: Session,
  { openSanitized }: Submission,
  input: string,
): Promise<string | undefined> {
  const solver = await openSanitized?.().catch((error: unknown) => {
    if (!(error instanceof CannotRun || error instanceof DoesNotCompile)) throw error;
  });
  if (!solver) return undefined;
  const batch = batchOf(readInput(input), session.settings.rules);
  const { run } = await runOnce(session, solver, batch, SECONDS).finally(() => solver.rest?.());
  return run.ending === "undefined-behaviour" ? run.detail : undefined;
}

/** The line that an exception or the sanitizers name on the failing input. */
export async function crashClues(session: Session, submission: Submission, finding: Finding): Promise<Clue[]> {
  const report = (await sanitizerReport(session, submission, finding.input)) ?? finding.detail ?? "";
  const line = Number.parseInt(report.split(`${basename(submission.name)}:`)[1], 10);
  return line > 0 ? [{ line, why: `On the failing input it goes wrong here: ${report}.` }] : [];
}
