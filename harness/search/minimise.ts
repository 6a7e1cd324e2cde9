import { mutate } from "../../generators/parts/mutate.ts";
import { Random } from "../../generators/random-source.ts";
import type { Input, Puzzle } from "../../puzzle/board.ts";
import { endsAt } from "../../puzzle/ends.ts";
import { hasWideKinds, needOf } from "../../puzzle/needs.ts";
import { SMALL_CELLS } from "../../puzzle/rules.ts";
import { eachQueryAlone } from "../../puzzle/select.ts";
import { compareSize, largestBoard } from "../../puzzle/size.ts";
import { rightAnswers } from "../../solvers/truth.ts";
import type { Examiner } from "../judge/judge.ts";
import type { Outcome } from "../judge/outcome.ts";
import { survey } from "../judge/survey.ts";
import type { Minimality } from "../model/report.ts";
import { type Proved, trySmaller } from "../prove/smaller.ts";
import { type ShrinkTarget, shrinkGreedily } from "../shrink/greedy.ts";
import { type Failing, shrinkSideBySide } from "../shrink/side-by-side.ts";

export interface Minimised {
  readonly best: Outcome;
  readonly minimality: Minimality;
  /** A smaller failure of another sort, which may yet be the same fault. */
  readonly other?: Proved;
}

export const LOCAL: Minimality = { level: "local", scope: "no shrinking step makes it smaller" };

const LINEAGES = 20;
const MUTANTS = 300;
const FRESH_QUERIES = 2000;
/** Proofs of up to this many queries are always run, and larger ones only on a fast solver. */
const SURE_PROOF = 12_000;
const LARGEST_PROOF = 600_000;
const PROOF_SECONDS = 5;

/** Those that are wrong in the way that `like` is. */
function failingLike(examiner: Examiner, like: Outcome, packs: boolean): Failing {
  const { rules } = examiner.session.settings;
  const ends = endsAt(like.batch.input(), 0);
  return async (singles) => {
    const answers = rightAnswers(singles, rules);
    const alike = singles.filter(
      (single, at) => answers[at] === like.batch.expected[0] && endsAt([single], 0) === ends,
    );
    return (await survey(examiner, alike, packs)).wrong;
  };
}

/** Shrinks many relatives of a wrong answer side by side, and gives the smallest that also fails alone. */
async function searchWidely(
  examiner: Examiner,
  target: ShrinkTarget,
  best: Outcome,
  siblings: readonly Puzzle[],
): Promise<Outcome> {
  const { session, solver } = examiner;
  const { rules, seed } = session.settings;
  const random = new Random(seed, "relatives");
  const failing = failingLike(examiner, best, target.packs);
  const [puzzle] = best.batch.input();
  const failures = [
    puzzle,
    ...siblings.filter((sibling) => sibling.board.cells.length <= SMALL_CELLS && !hasWideKinds([sibling])),
  ].slice(0, LINEAGES);
  if (failures.length < LINEAGES) {
    const detours = await session.batch(
      { type: "queries", generator: "detour", seed: `${seed}/relatives`, queries: target.packs ? FRESH_QUERIES : 300 },
      solver,
    );
    failures.push(...(await failing(eachQueryAlone(detours.input()))));
    failures.push(...(await failing(Array.from({ length: MUTANTS }, () => mutate(random.pick(failures), random)))));
  }
  const ends = await shrinkSideBySide(failures.slice(0, target.packs ? LINEAGES : 4), failing, rules, random);
  for (const end of ends.filter((found) => compareSize([found], [puzzle]) < 0).slice(0, 5)) {
    const alone = await examiner.try([end]);
    if (await target.shows(alone)) return alone;
  }
  return best;
}

function proofBudget({ solver, pace }: Examiner): number {
  return solver.runtime === "built-in" ? LARGEST_PROOF : Math.min(LARGEST_PROOF, PROOF_SECONDS / pace.secondsPerQuery);
}

/**
 * Brings a failure down to the smallest input that we can find for the same fault. `siblings`
 * are other single queries that failed in the same way; without `thorough`, only one greedy shrink is made.
 */
export async function minimise(
  examiner: Examiner,
  target: ShrinkTarget,
  start: Outcome,
  siblings: readonly Puzzle[],
  { thorough, longProofs }: { thorough: boolean; longProofs?: boolean },
): Promise<Minimised> {
  const isPlain = (outcome: Outcome): boolean => needOf(outcome.batch.input()) === "plain";
  const descend = async (from: Outcome): Promise<Minimised> => {
    const { best, settled } = await shrinkGreedily(examiner, target, from);
    return { best, minimality: settled ? LOCAL : { level: "partial", scope: "shrinking ran out of its budget" } };
  };
  const prove = async ({ best }: Minimised, budget: number): Promise<Minimised | undefined> => {
    const proof = target.packs && isPlain(best) ? await trySmaller(examiner, best, budget) : undefined;
    if (!proof) return undefined;
    // The proof's order stops at tiles, so only kinds can still come down.
    const lowered = proof.best === best ? best : (await descend(proof.best)).best;
    const sameSize = (input: Input): boolean => largestBoard(input) === largestBoard(proof.best.batch.input());
    return {
      best: lowered,
      other: proof.other,
      minimality: sameSize(lowered.batch.input()) ? { level: "proved", scope: proof.scope } : LOCAL,
    };
  };

  let result = await descend(start);
  if (!thorough) return result;
  const provedAtOnce = await prove(result, SURE_PROOF);
  if (provedAtOnce) return provedAtOnce;
  const { best } = result;
  const searchable =
    !best.trouble && best.expected.length === 1 && !hasWideKinds(best.batch.input()) && best.batch.cells <= SMALL_CELLS;
  if (searchable && (target.packs || examiner.startsFast)) {
    const smaller = await searchWidely(examiner, target, best, siblings);
    if (smaller !== best) {
      target.improved(smaller);
      result = await descend(smaller);
    }
  }
  return (await prove(result, Math.max(SURE_PROOF, longProofs ? proofBudget(examiner) : 0))) ?? result;
}
