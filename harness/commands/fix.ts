// `fix`: finds a failure, and then searches for edits of the source that mend it.

import { UserError } from "../../text/user-error.ts";
import type { Text } from "../../words/phrase.ts";
import { phrase, TextSet } from "../../words/phrase.ts";
import type { Mended } from "../mend/mend.ts";
import { mend } from "../mend/mend.ts";
import { grammarOf, hasOracle, isMendable } from "../mend/scope.ts";
import type { Finding, Mend, Report } from "../model/report.ts";
import type { Submission } from "../model/solver.ts";
import type { Session } from "../session/session.ts";
import type { CheckOptions } from "./check.ts";
import { check } from "./check.ts";
import { PatchChecker } from "./check-patch.ts";

interface Fixed {
  readonly report: Report;
  readonly copies?: Mended["copies"];
}

/** Listing the edits takes time that grows with the square of the length. */
const LONGEST_SOURCE = 40_000;

export async function fix(session: Session, submission: Submission, options: CheckOptions = {}): Promise<Fixed> {
  const { name, language = "" } = submission;
  if (!submission.source) throw new UserError(phrase.judgeError.fixNeedsSource(name));
  if (!hasOracle(session)) throw new UserError(phrase.judgeError.fixNeedsReference);
  const mendable = (finding: Finding): boolean => isMendable(session.problem, finding);
  const checked = await check(session, [submission], { ...options, trial: { stopsAt: mendable } });
  const [result] = checked.results;
  const reportWith = (mend: Mend): Report => ({
    ...checked,
    command: "fix",
    results: [{ ...result, mend }],
    notes: [...new TextSet([...checked.notes, ...session.notes])],
    interrupted: session.signal.aborted || undefined,
  });
  const unedited = (stopped?: Text): Fixed => ({
    report: reportWith({ suspects: [], patches: [], editsTried: 0, stopped }),
  });
  const [finding, grammar] = [result.findings.find(mendable), grammarOf(submission)];
  if (result.findings.length === 0) return unedited();
  if (!finding) return unedited(phrase.mend.notMendable);
  if (!grammar) return unedited(phrase.mend.language(language));
  if (session.signal.aborted) return unedited(phrase.mend.interrupted);
  const source = submission.source();
  if (source.text.length > LONGEST_SOURCE) return unedited(phrase.mend.tooLong(LONGEST_SOURCE));
  const faulty = { submission, source, grammar, finding, solver: (await submission.open()).solver };
  const mending = await session.problem.mending();
  const checker = new PatchChecker(session, mending, submission, finding);
  const mended = await mend(session, mending, faulty, checker, {
    progress: (title) => options.progress?.(name, title, result.queries),
    promising: (suspect, diff) => options.promising?.(suspect, diff),
  });
  return { report: reportWith(mended.mend), copies: mended.copies };
}
