import { regress } from "../../harness/commands/regress.ts";
import type { Report } from "../../harness/model/report.ts";
import { Baseline } from "../../harness/store/baseline.ts";
import { casesFor } from "../../harness/store/suite.ts";
import { UserError } from "../../puzzle/user-error.ts";
import { phrase } from "../../words/phrase.ts";
import { judging, solverWords } from "../judging.ts";
import { corpusOf } from "../open-session.ts";
import type { Options } from "../options.ts";
import { presenting } from "../presenter.ts";
import { repeatCommand } from "../settings.ts";

interface RegressOptions extends Options {
  baseline?: string;
  updateBaseline?: boolean;
}

const MOST_DRAWN = 5;

/** A whole class's boards would bury the table. Regressions are drawn, or with no baseline the first few failures. */
export function worthDrawing({ changes, results }: Report, solver: string): boolean {
  const notable = changes
    ? changes.filter(({ regression }) => regression)
    : results.filter(({ findings }) => findings.length > 0);
  return notable.slice(0, MOST_DRAWN).some((one) => one.solver === solver);
}

export async function run(names: string[], options: RegressOptions): Promise<number> {
  const { updateBaseline = false, baseline: path = updateBaseline ? "linkdiff-baseline.json" : undefined } = options;
  if (updateBaseline && (options.shard || options.watch))
    throw new UserError("--update-baseline needs one whole run, so it cannot go with --shard or --watch");
  return judging(names, options, async (session, submissions) => {
    const baseline = path === undefined ? undefined : new Baseline(path, submissions, updateBaseline);
    const cases = casesFor(session.settings, (await corpusOf(options, session))?.load());
    const repeat = (solver: string): string => repeatCommand(["regress", ...solverWords(solver, options)], options);
    return presenting({ options, solvers: submissions.length, findings: worthDrawing, repeat }, async (observer) => {
      const report = await regress(session, submissions, cases, baseline, observer);
      if (updateBaseline && !report.interrupted) {
        await baseline?.update(report.results, cases);
        // What the user has just accepted is no regression.
        for (const change of report.changes ?? []) change.regression = false;
        report.notes.push(phrase.note.baselineWritten(String(path)));
      }
      const undrawn = report.results.some(
        ({ solver, findings }) => findings.length > 0 && !worthDrawing(report, solver),
      );
      if (undrawn && !options.json && !options.html) report.notes.push(phrase.note.notAllDrawn);
      return report;
    });
  });
}
