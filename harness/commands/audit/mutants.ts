// Makes wrong programs for an audit by mutating an accepted one.

import type { Text } from "../../../words/phrase.ts";
import { isPhrase, phrase } from "../../../words/phrase.ts";
import { clip } from "../../../words/wording.ts";
import type { Edit } from "../../mend/edits/edit.ts";
import { applied } from "../../mend/edits/edit.ts";
import { grammarOf } from "../../mend/scope.ts";
import { MutationTest } from "../../mend/survivors.ts";
import type { Batch } from "../../model/batch.ts";
import type { Session } from "../../session/session.ts";
import type { Calibration } from "./calibration.ts";
import type { Candidates } from "./candidates.ts";
import { AuditedProgram } from "./program.ts";

export interface AuditedMutant {
  readonly program: AuditedProgram;
  readonly summary: Text;
}

/**
 * Each reported mutant is built alone and run on all the tests again, so one mutant stands for its line, and for the
 * other mutants that the same new test catches.
 */
const MOST_BUILT = { forLines: 12, inAll: 30 };
const LONGEST_LINE = 200;

/** Whether any code that an edit's description quotes was cut short. */
function hasClippedQuote(part: unknown): boolean {
  return isPhrase(part) ? part.args.some(hasClippedQuote) : typeof part === "string" && part.includes("…");
}

/** A clipped quote may not show the change, so the whole changed line is given in its place. */
function summaryOf(text: string, { what, changes, lines: [line = 1] }: Edit): Text {
  if (!hasClippedQuote(what)) return what;
  return phrase.audit.becomes(clip(applied(text, changes).split("\n")[line - 1].trim(), LONGEST_LINE));
}

/** Calls `work` with the mutants that pass every test, after seeking a candidate test that catches each. */
export async function withMutants<T>(
  session: Session,
  calibration: Calibration,
  candidates: Candidates,
  probes: readonly Batch[],
  work: (mutants: AuditedMutant[]) => Promise<T>,
): Promise<T> {
  const { submission, solver } = calibration.right.find((one) => grammarOf(one.submission)) ?? candidates.first;
  const [grammar, source] = [grammarOf(submission), submission.source?.()];
  if (!grammar || !source || !solver) {
    session.notes.add(phrase.audit.noMutants(submission.name));
    return work([]);
  }
  const test = new MutationTest(calibration.sessionFor(solver), solver, source, grammar);
  try {
    const survivors = await test.survivors(
      calibration.tests.map(({ batch }) => batch),
      probes,
    );
    const [mutants, lines]: [AuditedMutant[], number[]] = [[], []];
    let uncaught = survivors;
    for (const survivor of survivors) {
      const [line = 0] = survivor.edit.lines;
      const isNewLine = !lines.includes(line) && lines.length < MOST_BUILT.forLines;
      if (lines.length === MOST_BUILT.inAll || !(isNewLine || uncaught.includes(survivor))) continue;
      const before = lines.filter((other) => other === line).length;
      lines.push(line);
      const own = await test.buildAlone(survivor);
      if (!own) continue;
      const name = `${submission.name}:${line}${before > 0 ? ` (${before + 1})` : ""}`;
      const program = new AuditedProgram({
        name,
        identity: () => name,
        open: async () => ({ solver: own, notes: [] }),
      });
      const { passed } = await program.runTests(calibration.sessionFor, calibration.tests, () => true);
      if (passed.length < calibration.tests.length) continue;
      const known = candidates.all.length;
      await candidates.addAgainst(program, survivor.exposedBy.input(), `kills-line-${line}`);
      for (const { batch } of candidates.all.slice(known)) uncaught = (await test.split(uncaught, batch)).passed;
      mutants.push({ program, summary: summaryOf(source.text, survivor.edit) });
    }
    session.notes.add(phrase.audit.mutated(test.tried, submission.name, survivors.length));
    return await work(mutants);
  } finally {
    await test.close();
  }
}
