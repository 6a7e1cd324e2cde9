// Names a search fault by comparing the program's answers with the zoo's, query by query.

import { mutate } from "../../../generators/boards/parts/mutate.ts";
import { inputFrom } from "../../../generators/boards/recipe.ts";
import { Random } from "../../../generators/random-source.ts";
import type { Surveyed } from "../../../harness/judge/survey.ts";
import { Meter } from "../../../solvers/meter.ts";
import type { Runnable } from "../../../solvers/run-built-in.ts";
import { rightAnswers } from "../../../solvers/truth.ts";
import { YES } from "../puzzle/answer.ts";
import { holdsPair, type Puzzle } from "../puzzle/board.ts";
import type { Rules } from "../puzzle/rules.ts";
import { eachQueryAlone } from "../puzzle/select.ts";
import { images } from "../puzzle/symmetry.ts";

/** The generators on which the zoo's faults differ most, each with its share of the probes. */
const SOURCES: readonly (readonly [generator: string, share: number])[] = [
  ["detour", 0.3],
  ["sparse", 0.2],
  ["random", 0.15],
  ["outside", 0.05],
  ["crossing", 0.03],
  ["near-miss", 0.03],
  ["winding", 0.02],
  ["far-route", 0.02],
];

/** Fewer wrong answers than this are too little evidence for a name. */
const LEAST_WRONG = 8;
/** A model may differ on this share of the program's wrong answers, which leaves room for a second, rarer fault. */
const TOLERANCE = 0.02;

export interface ProbeAnswers {
  /** The program's wrong answers first, as they rule models out fastest. */
  readonly probes: readonly Puzzle[];
  readonly said: readonly boolean[];
  readonly wrong: number;
}

const drawn = new WeakMap<Rules, Map<number, Puzzle[]>>();

/** The probes that do not depend on the failure. All solvers of a run share them, so they are made once. */
export function commonProbes(count: number, rules: Rules): Puzzle[] {
  const known = drawn.get(rules) ?? new Map<number, Puzzle[]>();
  const pairs =
    known.get(count) ??
    SOURCES.flatMap(([generator, share]) =>
      eachQueryAlone(inputFrom({ type: "queries", generator, seed: "probes", queries: share * count }, rules)),
    ).filter(({ board, starts: [start], goals: [goal] }) => start !== goal && holdsPair(board, start, goal));
  drawn.set(rules, known.set(count, pairs));
  return pairs;
}

/** About `count` probes. They do not depend on the seed, so neither does a diagnosis. */
export function searchProbes(failure: Puzzle, count: number, rules: Rules): Puzzle[] {
  const pairs = commonProbes(count, rules);
  const random = new Random("probes");
  const mirrored = images(failure);
  const relatives = Array.from({ length: Math.max(count - pairs.length, count / 5) }, (_, at) =>
    mutate(at % 2 ? failure : random.pick(mirrored), random),
  );
  return [...relatives, ...pairs].slice(0, count);
}

export function evidenceOf({ right, wrong }: Surveyed<Puzzle>, rules: Rules): ProbeAnswers {
  const probes = [...wrong, ...right];
  const truth = rightAnswers(probes, rules);
  return { probes, wrong: wrong.length, said: probes.map((_, at) => (truth[at] === YES) !== at < wrong.length) };
}

function countDifferences(model: Runnable, { probes, said }: ProbeAnswers, rules: Rules, most: number): number {
  const program = model.start({ rules, meter: new Meter() });
  let differences = 0;
  for (let at = 0; at < probes.length && differences <= most; at++) {
    const { board, starts, goals } = probes[at];
    if (program(board)(starts[0], goals[0]) !== said[at]) differences++;
  }
  return differences;
}

interface Match<M> {
  readonly model: M;
  readonly agreed: number;
  /** Models of other groups that also agree on every probe. Some different mistakes give the very same answers. */
  readonly twins: readonly M[];
}

const ORDER_PROBES = 200;

/** The models that agree with the program on all its wrong answers and on the probes most like the finding. */
export function indistinguishable<M extends Runnable>(models: readonly M[], evidence: ProbeAnswers, rules: Rules): M[] {
  const nearest = { ...evidence, probes: evidence.probes.slice(0, evidence.wrong + ORDER_PROBES) };
  return models.filter((model) => countDifferences(model, nearest, rules, 0) === 0);
}

/**
 * The model that differs least from the program. Undefined if none is close, or if two groups tie without an exact
 * match.
 */
export function closest<M extends Runnable>(
  models: readonly M[],
  group: (model: M) => unknown,
  evidence: ProbeAnswers,
  rules: Rules,
): Match<M> | undefined {
  if (evidence.wrong < LEAST_WRONG) return undefined;
  let fewest = Math.floor(TOLERANCE * evidence.wrong) + 1;
  let leaders: M[] = [];
  for (const model of models) {
    const isNewGroup = leaders.every((leader) => group(leader) !== group(model));
    if (fewest === 0 && !isNewGroup) continue;
    const differences = countDifferences(model, evidence, rules, fewest);
    if (differences < fewest) [leaders, fewest] = [[model], differences];
    else if (differences === fewest && leaders.length > 0 && isNewGroup) leaders.push(model);
  }
  const [model, ...twins] = leaders;
  return model && (twins.length === 0 || fewest === 0)
    ? { model, twins, agreed: evidence.probes.length - fewest }
    : undefined;
}
