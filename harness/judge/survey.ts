import type { Input, Puzzle } from "../../puzzle/board.ts";
import { inOrder } from "./in-order.ts";
import type { Decide } from "./judgement.ts";

/** What became of some puzzles of one query each. One that is in neither list got no answer. */
export interface Surveyed {
  readonly right: Puzzle[];
  readonly wrong: Puzzle[];
}

/** Asks many single queries: `packed` into few processes, or each in its own. */
export type Survey = (singles: readonly Puzzle[], packed: boolean) => Promise<Surveyed>;

const MOST_TROUBLE = 3;
const PATIENCE = 0.5;

async function surveyOnce(decide: Decide, singles: Input): Promise<Surveyed> {
  const found: Surveyed = { right: [], wrong: [] };
  for (let rest = singles, troubles = 0; rest.length > 0 && troubles < MOST_TROUBLE; troubles++) {
    const judgement = await decide(rest, PATIENCE);
    for (const { batch, wrong } of judgement.parts.filter(({ compared }) => compared > 0)) {
      const isWrong = new Set(wrong);
      for (const [at, puzzle] of batch.input().entries()) (isWrong.has(at) ? found.wrong : found.right).push(puzzle);
    }
    rest = judgement.status === "unchecked" ? [] : judgement.rest;
  }
  return found;
}

export function surveyor(decide: Decide, jobs: number, perProcess: number): Survey {
  return async (singles, packed) => {
    const size = packed ? perProcess : 1;
    const groups = Array.from({ length: Math.ceil(singles.length / size) }, (_, at) =>
      singles.slice(at * size, (at + 1) * size),
    );
    const all: Surveyed = { right: [], wrong: [] };
    for await (const { right, wrong } of inOrder(groups, 2 * jobs, (group) => surveyOnce(decide, group))) {
      all.right.push(...right);
      all.wrong.push(...wrong);
    }
    return all;
  };
}
