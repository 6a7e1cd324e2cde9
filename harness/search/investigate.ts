import type { Puzzle } from "../../puzzle/board.ts";
import { needOf } from "../../puzzle/needs.ts";
import { SMALL_CELLS } from "../../puzzle/rules.ts";
import { describe } from "../diagnose/describe.ts";
import { type Diagnosed, diagnose } from "../diagnose/diagnose.ts";
import { gatherFacts } from "../diagnose/facts.ts";
import { behavesAlike, failsToo } from "../diagnose/model.ts";
import { traceOf } from "../diagnose/trace.ts";
import { type Confirmed, confirm } from "../judge/confirm.ts";
import type { Examiner } from "../judge/judge.ts";
import { type Outcome, outOfResources } from "../judge/outcome.ts";
import type { Finding, Minimality } from "../model/report.ts";
import type { Proved } from "../prove/smaller.ts";
import { shrinkGreedily } from "../shrink/greedy.ts";
import type { Effort } from "./effort.ts";
import { minimise } from "./minimise.ts";
import { targetOf } from "./shrink-target.ts";
import { type Suspect, triage } from "./triage.ts";

/** A failure that is shrunk and confirmed. */
export interface Cornered {
  readonly outcome: Outcome;
  readonly minimality: Minimality;
  readonly unstable?: Finding["unstable"];
  readonly other?: Proved;
  readonly packs: boolean;
}

/** A finding, with what is needed to know its fault again. */
export interface Case {
  readonly finding: Finding;
  readonly outcome: Outcome;
  readonly model?: Diagnosed["model"];
}

export interface Pursuit {
  readonly examiner: Examiner;
  readonly effort: Effort;
  readonly mayPack: boolean;
  /** Other single queries that failed in the same way. */
  readonly siblings: readonly Puzzle[];
  /** Told of the smallest failure so far. */
  closingIn(outcome: Outcome): void;
}

const TRAIL_LENGTH = 3;

const TRIES_BY_CHANCE = 12;

/** One pass means little for an unstable program, so each candidate gets several chances to fail. */
async function shrinkByChance(examiner: Examiner, unstable: Confirmed): Promise<Confirmed> {
  const shows = async (outcome: Outcome): Promise<boolean> => !outOfResources(outcome);
  const { best } = await shrinkGreedily(
    examiner,
    { shows, packs: false, patience: "usual", tries: TRIES_BY_CHANCE, improved() {} },
    unstable.outcome,
  );
  const again = await confirm(examiner, [best]);
  return again?.unstable ? again : unstable;
}

export async function corner(pursuit: Pursuit, { outcome, need }: Suspect): Promise<Cornered | undefined> {
  const { examiner, effort, mayPack, siblings } = pursuit;
  const trail = [outcome];
  const improved = (smaller: Outcome): void => {
    if (smaller === trail.at(-1)) return;
    // Large boards are heavy to keep, and the first and the latest are enough to fall back on.
    trail.splice(1, trail.length - TRAIL_LENGTH);
    trail.push(smaller);
    pursuit.closingIn(smaller);
  };
  pursuit.closingIn(outcome);
  const target = await targetOf(examiner, outcome, need, mayPack, improved);
  const { best, minimality, other } = await minimise(examiner, target, outcome, siblings, {
    ...effort,
    thorough: effort.thorough && (need === "plain" || need === "history"),
  });
  improved(best);
  // What seemed to need size or company may not, once it is small. Then it can go further.
  if (need !== "plain" && needOf(best.batch.input()) !== need) {
    const again = await triage(examiner, best);
    if (again.need !== need) return corner(pursuit, again);
  }
  const once = await confirm(examiner, trail);
  const confirmed =
    once?.unstable && examiner.startsFast && need !== "kinds" ? await shrinkByChance(examiner, once) : once;
  if (!confirmed) return undefined;
  const fallback = confirmed.unstable
    ? "it fails only some of the time, so smaller inputs may too"
    : "smaller inputs do not fail at the full limit";
  return confirmed.isSmallest
    ? { outcome: confirmed.outcome, minimality, other, packs: target.packs }
    : { ...confirmed, minimality: { level: "partial", scope: fallback }, packs: false };
}

export async function explain(examiner: Examiner, effort: Effort, cornered: Cornered): Promise<Case> {
  const { rules } = examiner.session.settings;
  let { outcome, minimality } = cornered;
  // Models know the reference's answers only, and chance spoils any probe but the plainest.
  const diagnosable =
    effort.probes > 0 && !examiner.session.truth && (!cornered.unstable || needOf(outcome.batch.input()) === "kinds");
  const diagnosed = diagnosable
    ? await diagnose(examiner, outcome, { probes: effort.probes, packs: cornered.packs })
    : undefined;
  const model = diagnosed?.model;
  if (model && cornered.other && behavesAlike(model, cornered.other.best, rules, true)) {
    [outcome, minimality] = [cornered.other.best, { level: "proved", scope: cornered.other.scope }];
  }
  const finding = describe(examiner, outcome, minimality, cornered.unstable);
  finding.diagnosis = diagnosed?.diagnosis ?? null;
  if (!cornered.unstable) finding.facts = await gatherFacts(examiner, outcome);
  const traced = model ?? examiner.solver.builtIn;
  if (
    traced &&
    finding.focus &&
    !outOfResources(outcome) &&
    outcome.batch.cells <= SMALL_CELLS &&
    failsToo(traced, outcome, rules)
  ) {
    finding.trace = traceOf(traced, outcome.batch.input(), finding.focus.query, finding.focus.path, rules);
  }
  return { finding, outcome, model };
}
