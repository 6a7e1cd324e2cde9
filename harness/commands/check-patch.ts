// The fresh check that a patch must pass.

import { type Scope, sliceUp } from "../../generators/exhaustive.ts";
import { type Domain, isSized } from "../../puzzle/domain.ts";
import { readInput } from "../../puzzle/text/read.ts";
import { phrase, type Text } from "../../words/phrase.ts";
import type { Check } from "../mend/repair.ts";
import { isMendable } from "../mend/scope.ts";
import type { Finding, Result } from "../model/report.ts";
import { Interrupted, type Submission } from "../model/solver.ts";
import type { Stage } from "../search/search.ts";
import { widerStages } from "../search/stages.ts";
import { BRIEF, type Depth } from "../search/trial.ts";
import { Session } from "../session/session.ts";
import { check } from "./check.ts";

/** Slowness is not what a patch mends, so no run is waited for longer than this. */
const RUN_SECONDS = 3;
const CHECK_SECONDS = 180;
const SMALL: Scope = { maxCells: 8, maxTiles: 8, kinds: 1 };
/** A patch is called complete although the program is slow, so a TLE must not put off any stage. */
const WHOLE: Depth = { ...BRIEF, probes: 0, worsens: true, defers: false, stopsAt: isMendable };

const everySmallBoard = (domain: Domain): Stage => ({
  title: phrase.tried.everyBoard(SMALL.maxCells),
  work: Array.from(sliceUp({ ...SMALL, domain }, 5000), (slices) => ({ type: "exhaustive", slices })),
});

function whatIsLeft(
  { findings, unchecked, reason }: Result,
  failure: Finding | undefined,
  seconds: number,
): Text | undefined {
  const has = (verdict: string): boolean => findings.some((finding) => finding.verdict === verdict);
  if (failure) return phrase.mend.stillFails(failure.verdict, failure.message);
  if (reason) return phrase.mend.unfinished;
  const left = [
    has("TLE") ? phrase.mend.stillSlow(seconds) : has("MLE") ? phrase.mend.stillLarge : [],
    unchecked ? phrase.mend.unchecked : [],
  ].flat();
  return left.length > 0 ? phrase.report.sentences(left) : undefined;
}

/** Each patch is checked with a seed that neither the program nor any other patch has met. */
export function patchChecker(outer: Session, submission: Submission): Check {
  let { seed } = outer.settings;
  return async (solver, known) => {
    const timeLimit = Math.min(RUN_SECONDS, outer.settings.timeLimit ?? RUN_SECONDS);
    const settings = {
      ...outer.settings,
      seed: ++seed,
      timeLimit,
      shard: undefined,
      duration: undefined,
      sanitize: false,
    };
    const session = new Session(settings, AbortSignal.any([outer.signal, AbortSignal.timeout(CHECK_SECONDS * 1000)]));
    session.against = outer.against;
    const patched = { ...submission, open: async () => ({ solver, notes: [] }) };
    const { results } = await check(session, [patched], {
      corpus: known,
      depth: WHOLE,
      *plan(trial, literals) {
        yield everySmallBoard(settings.rules);
        yield* widerStages(trial, literals);
      },
    }).finally(() => session.close());
    if (outer.signal.aborted) throw new Interrupted();
    const [result] = results;
    const failure = result.findings.find(isMendable);
    const complete = !failure && !result.reason;
    // After a timeout the search keeps to smaller boards.
    const ranLarge = settings.large && result.findings.length === 0 && !result.unchecked;
    const tested = phrase.mend.tested(result.queries, settings.seed);
    return {
      complete,
      failure: failure && readInput(failure.input),
      tested: complete && !isSized(settings.rules) ? phrase.mend.testedWith(tested, SMALL.maxCells, ranLarge) : tested,
      left: whatIsLeft(result, failure, timeLimit),
    };
  };
}
