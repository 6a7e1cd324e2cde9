import type { Puzzle } from "../../puzzle/board.ts";
import { bisect } from "./bisect.ts";
import { inOrder } from "./in-order.ts";
import type { Examiner } from "./judge.ts";

/** What became of some puzzles of one query each. One that is in neither list got no answer. */
export interface Survey {
  readonly right: Puzzle[];
  readonly wrong: Puzzle[];
}

const PER_PROCESS = 1250;
const MOST_TROUBLE = 3;

async function surveyOnce(examiner: Examiner, singles: readonly Puzzle[]): Promise<Survey> {
  const found: Survey = { right: [], wrong: [] };
  let troubles = 0;
  for await (const { trouble, batch, wrong } of bisect(examiner, await examiner.try(singles))) {
    if (trouble === "timeout" || (trouble && ++troubles === MOST_TROUBLE)) break;
    if (trouble) continue;
    const isWrong = new Set(wrong);
    for (const [position, puzzle] of batch.input().entries())
      (isWrong.has(position) ? found.wrong : found.right).push(puzzle);
  }
  return found;
}

/** Asks many single queries: `packed` into few processes, or each in its own. */
export async function survey(examiner: Examiner, singles: readonly Puzzle[], packed: boolean): Promise<Survey> {
  const size = packed ? PER_PROCESS * (examiner.startsFast ? 1 : 2) : 1;
  const groups = Array.from({ length: Math.ceil(singles.length / size) }, (_, at) =>
    singles.slice(at * size, (at + 1) * size),
  );
  const all: Survey = { right: [], wrong: [] };
  for await (const { right, wrong } of inOrder(groups, 2 * examiner.session.settings.jobs, (group) =>
    surveyOnce(examiner, group),
  )) {
    all.right.push(...right);
    all.wrong.push(...wrong);
  }
  return all;
}
