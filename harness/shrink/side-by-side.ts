// One greedy shrink of a subtle fault ends at the true minimum about one time in five. Many, with sideways moves,
// nearly always do.

import { Random } from "../../generators/random-source.ts";
import type { Judge } from "../judge/judge.ts";
import type { Outcome } from "../judge/outcome.ts";
import { survey } from "../judge/survey.ts";
import type { Input, OnInput } from "../model/input.ts";
import type { ShrinkTarget } from "./target.ts";

/** Filters single queries down to those that get a wrong answer. */
type Failing<Case> = OnInput<Case, Promise<Input<Case>>>;

/** The cases near a failing case, and the moves between them. */
export interface Neighbourhood<Case> {
  /** Up to `wanted` failures to start from. `siblings` failed in the same run, and runs are cheap if cases are `packed`. */
  starts(
    siblings: Input<Case>,
    failing: Failing<Case>,
    wanted: number,
    packed: boolean,
    random: Random,
  ): Promise<Case[]>;
  /** Keeps the queries that can fail in the same way as the original failure. */
  alike(singles: Input<Case>): Input<Case>;
  /** Steps that make a case smaller. */
  down(one: Case): Case[];
  /** Steps that need not make a case smaller, but may lead out of a local minimum. */
  sideways(one: Case): Case[];
}

const DESCENTS = { packed: 20, alone: 4 };
const SIDEWAYS_MOVES = 4;
/** This many of the smallest results are run alone, in case one failed only in a shared process. */
const FINALISTS = 5;
/** The reference may be far slower than the solver. */
const MOST_SECONDS = 60;

interface Descent<Case> {
  at: Case;
  /** Whether no step down from here shows the fault, so that the next move is sideways. */
  stuck: boolean;
  sidewaysLeft: number;
}

/** Shrinks all the failures at once, in the same batches, and gives where they ended, smallest first. */
async function descendTogether<Case>(
  judge: Judge<Case>,
  failures: Input<Case>,
  { down, sideways }: Neighbourhood<Case>,
  failing: Failing<Case>,
  random: Random,
): Promise<Case[]> {
  const { problem } = judge;
  const bySize = (first: Case, second: Case): number => problem.compare([first], [second]);
  const verdicts = new Map<string, boolean>();
  const visited = new Set<string>();
  const ends: Case[] = [];
  let descents: Descent<Case>[] = failures.map((at) => ({ at, stuck: false, sidewaysLeft: SIDEWAYS_MOVES }));
  const seconds = problem.shrinkBudget?.seconds ?? MOST_SECONDS;
  for (const deadline = judge.seconds + seconds; descents.length > 0 && judge.seconds < deadline; ) {
    const moves = descents.map(({ at, stuck }) =>
      (stuck ? sideways(at) : down(at).filter((next) => bySize(next, at) < 0))
        .filter((next) => problem.isValid([next]))
        .map((next) => ({ next, key: problem.key([next]) })),
    );
    const unknown = new Map(
      moves
        .flat()
        .filter(({ key }) => !verdicts.has(key))
        .map(({ key, next }) => [key, next]),
    );
    const failed = new Set(await failing([...unknown.values()]));
    for (const [key, next] of unknown) verdicts.set(key, failed.has(next));
    descents = descents.filter((descent, index) => {
      const open = moves[index].filter(({ key }) => verdicts.get(key) && !visited.has(key));
      if (open.length === 0) {
        if (descent.stuck) return false;
        ends.push(descent.at);
        descent.stuck = true;
        return descent.sidewaysLeft-- > 0;
      }
      const { key, next } = descent.stuck
        ? random.pick(open)
        : open.reduce((a, b) => (bySize(b.next, a.next) < 0 ? b : a));
      visited.add(key);
      Object.assign(descent, { at: next, stuck: false });
      return true;
    });
  }
  return [...ends, ...descents.map(({ at }) => at)].sort(bySize);
}

/**
 * Shrinks many failures similar to the target's wrong answer. Returns a smaller failure, if one of them reaches any.
 */
export async function shrinkSideBySide<Case>(
  target: ShrinkTarget<Case>,
  siblings: Input<Case>,
): Promise<Outcome<Case> | undefined> {
  const { judge, best, options } = target;
  const { problem, session } = judge;
  const [{ packs }, { seed }, [first]] = [options, session.settings, best.batch.input()];
  const areRunsCheap = judge.startsFast && !session.reference?.startsSlowly;
  const isAffordable = !best.trouble && best.batch.queries === 1 && (packs || areRunsCheap);
  const around = isAffordable && problem.neighbourhood?.(first, seed);
  if (!around) return undefined;
  const random = new Random(seed, "relatives");
  const failing: Failing<Case> = async (singles) => (await survey(judge, around.alike(singles), packs)).wrong;
  const starts = await around.starts(siblings, failing, DESCENTS.packed, packs, random);
  const ends = await descendTogether(
    judge,
    starts.slice(0, DESCENTS[packs ? "packed" : "alone"]),
    around,
    failing,
    random,
  );
  for (const smaller of ends.filter((end) => problem.compare([end], [first]) < 0).slice(0, FINALISTS)) {
    const alone = await target.failureOf([smaller]);
    if (alone) return alone;
  }
  return undefined;
}
