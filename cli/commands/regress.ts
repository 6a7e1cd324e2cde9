import { regress } from "../../harness/commands/regress.ts";
import type { Report } from "../../harness/model/report.ts";
import { suiteWith } from "../../harness/store/test-case.ts";
import { phrase } from "../../words/phrase.ts";
import { type BaselineOptions, withBaseline } from "../baseline.ts";
import { judging, repeater } from "../judging.ts";
import { corpusOf } from "../open-session.ts";
import { presenting } from "../presenter.ts";

const MOST_DRAWN = 5;

/** A whole class's boards would bury the table. Regressions are drawn, or with no baseline the first few failures. */
function worthDrawing({ changes, results }: Report, solver: string): boolean {
  const notable = changes
    ? changes.filter(({ regression }) => regression)
    : results.filter(({ findings }) => findings.length > 0);
  return notable.slice(0, MOST_DRAWN).some((one) => one.solver === solver);
}

export function run(names: string[], options: BaselineOptions): Promise<number> {
  return judging(names, options, async (session, submissions) => {
    const suite = await suiteWith(session, (await corpusOf(options, session))?.load());
    const repeat = repeater("regress", options);
    return presenting(
      { problem: session.problem, options, solvers: submissions.length, findings: worthDrawing, repeat },
      async (observer) => {
        const report = await withBaseline(session.problem, options, submissions, (baseline) =>
          regress(session, submissions, suite, { ...observer, baseline }),
        );
        const undrawn = report.results.some(
          ({ solver, findings }) => findings.length > 0 && !worthDrawing(report, solver),
        );
        if (undrawn && !options.json && !options.html) report.notes.push(phrase.note.notAllDrawn);
        return report;
      },
    );
  });
}
