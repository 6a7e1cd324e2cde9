// A second search, on a build with the sanitizers.

import { phrase } from "../../words/phrase.ts";
import { Judge } from "../judge/judge.ts";
import { suspectsIn } from "../judge/judgement.ts";
import type { Finding } from "../model/report.ts";
import type { Run, Solver } from "../model/solver.ts";
import { Search } from "./search.ts";
import type { Stage } from "./stage.ts";
import { shareOf } from "./stage.ts";
import { Trial } from "./trial.ts";

/** A key for a sanitizer's report: its line, or else its message. */
function placeOf({ place, detail }: Pick<Run, "place" | "detail">): string {
  return JSON.stringify(place ?? detail);
}

/** Adds a sanitizer's report to each finding that has one, and reports the faults that only the sanitizers can see. */
export async function searchWithSanitizers<Case>(
  main: Trial<Case>,
  open: () => Promise<Solver | undefined>,
  stages: (trial: Trial<Case>) => Iterable<Stage<Case>>,
  report: (finding: Finding) => Promise<void>,
): Promise<void> {
  const sanitized = await open();
  if (!sanitized) return main.tally.leaveUnchecked(phrase.note.noSanitizedBuild);
  const { session, problem } = main;
  const places = new Set<string>();
  const options = { effort: "thorough", worsens: true, skipsDiagnosis: true } as const;
  const trial = new Trial(new Judge(sanitized, session), main.submission, options, {
    progress: (_solver, title) => main.tally.progress(phrase.tried.sanitized(title)),
    async finding(_solver, finding) {
      if (places.has(placeOf(finding))) return;
      places.add(placeOf(finding));
      // Without --sanitize, the sanitizers only stand in for answers that could not be compared, so an input with a
      // right answer just gets a warning.
      if (
        !session.settings.sanitize &&
        (await main.judge.decide(problem.parse([finding.input], ""))).status === "passed"
      )
        return main.tally.warnings.add(phrase.note.harmlessSoFar(finding.detail ?? ""));
      await report({ ...finding, signature: `sanitizer:${finding.signature}`, actual: [] });
    },
  });
  try {
    for (const { finding, outcome } of main.faults.found) {
      if (finding.verdict !== "WA" && finding.verdict !== "RE") continue;
      const [suspect] = suspectsIn(await trial.judge.decide(outcome.batch));
      if (suspect?.trouble !== "undefined-behaviour") continue;
      const { detail = "" } = suspect.run;
      finding.facts.push(phrase.evidence.sanitizers(detail));
      main.tally.notes.add(phrase.note.sanitizerReport(finding.verdict, detail));
      places.add(placeOf(suspect.run));
    }
    const search = new Search(trial);
    for (const stage of shareOf(session.settings.shard, stages(trial))) await search.run(stage);
    main.tally.notes.add(phrase.note.sanitized(trial.tally.queries));
    if (trial.tally.unchecked > 0) main.tally.leaveUnchecked(phrase.note.sanitizedInPart);
  } finally {
    await sanitized.release?.();
  }
}
