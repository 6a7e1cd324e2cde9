import { laidOut, SCATTERED } from "../../generators/worst-cases/layout.ts";
import { countQueries, type Input } from "../../puzzle/board.ts";
import { SMALL_CELLS } from "../../puzzle/rules.ts";
import { spread } from "../../puzzle/select.ts";
import { largestBoard } from "../../puzzle/size.ts";
import { UserError } from "../../puzzle/user-error.ts";
import { mend, type Tests } from "../mend/mend.ts";
import { grammarOf, isMendable } from "../mend/scope.ts";
import type { Report } from "../model/report.ts";
import type { Submission } from "../model/solver.ts";
import { THOROUGH } from "../search/trial.ts";
import type { Session } from "../session/session.ts";
import { casesFor } from "../store/suite.ts";
import { type CheckOptions, check } from "./check.ts";
import { patchChecker } from "./check-patch.ts";

const CASE_QUERIES = 600;
const OPEN_SIDES = [25, 100, 400];

/** A share of each of the suite's cases that has only small boards. */
function smallCases({ settings: { rules } }: Session): Input {
  return casesFor({ rules, large: false })
    .filter(({ input }) => largestBoard(input) <= SMALL_CELLS)
    .flatMap(({ input }) => spread(input, Math.ceil((input.length * CASE_QUERIES) / countQueries(input))));
}

function testsFor(session: Session, submission: Submission): Tests {
  const open = { ...SCATTERED, scatter: 0 };
  return {
    suite: smallCases(session),
    openBoards: OPEN_SIDES.map((side) => [laidOut(open, side, 1, session.settings.rules)]),
    check: patchChecker(session, submission),
  };
}

/** `cure` is the mended file, if a patch is complete and not slow. */
export async function fix(
  session: Session,
  submission: Submission,
  options: CheckOptions = {},
): Promise<{ report: Report; cure?: Uint8Array }> {
  const { name, language, source } = submission;
  const grammar = grammarOf(submission);
  if (!source) throw new UserError(`fix needs a source file, and ${name} is not one. Try "check" on it.`);

  const checked = await check(session, [submission], { ...options, depth: { ...THOROUGH, stopsAt: isMendable } });
  const [result] = checked.results;
  const finding = result.findings.find(isMendable);
  const report = (): Report => ({
    ...checked,
    command: "fix",
    notes: [...session.notes],
    interrupted: session.signal.aborted || undefined,
  });
  result.mend = { suspects: [], patches: [], editsTried: 0 };
  if (finding && !grammar) result.notes.push(`fix cannot edit ${language}, so it names no line.`);
  if (!finding || !grammar || session.signal.aborted) return { report: report() };

  const patient = { submission, source: source(), grammar, finding, solver: (await submission.open()).solver };
  const progress = (title: string): void => options.progress?.(name, title, result.queries);
  const mended = await mend(session, patient, testsFor(session, submission), progress);
  result.mend = mended.mend;
  return { report: report(), cure: mended.cure };
}
