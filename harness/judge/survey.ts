// Judges many single queries at once, to learn which of them a solver gets wrong.

import type { Input } from "../model/input.ts";
import { COST } from "../model/input.ts";
import { inOrder } from "./in-order.ts";
import type { Judge } from "./judge.ts";
import type { Outcome } from "./outcome.ts";

/** Cases of one query each, by result. A case in neither list got no answer. */
export interface Surveyed<Case> {
  readonly right: Case[];
  readonly wrong: Case[];
}

const MOST_TROUBLE = 3;
const PATIENCE = 0.5;
/** A pack is taken to hang, and not to be slow, if a part that is this many times shorter times out too. */
const HANG_FACTOR = 8;

/** Finding each case that hangs would take minutes, so a solver that has hung in a survey is asked only tiny ones. */
const hasHung = new WeakSet<Judge>();

async function surveyPack<Case>(judge: Judge<Case>, singles: Input<Case>): Promise<Surveyed<Case>> {
  const found: Surveyed<Case> = { right: [], wrong: [] };
  const askable = (cases: Input<Case>): Input<Case> =>
    hasHung.has(judge) ? cases.filter((one) => judge.problem.size([one]).cost <= COST.tiny) : cases;
  for (let [rest, troubles] = [askable(singles), 0]; rest.length > 0 && troubles < MOST_TROUBLE; ) {
    const asked = rest.length;
    const hangs = ({ trouble, batch }: Outcome): boolean =>
      trouble === "timeout" && batch.cases <= Math.ceil(asked / HANG_FACTOR);
    const judgement = await judge.decide(rest, PATIENCE, hangs);
    for (const { batch, wrong } of judgement.parts.filter(({ compared }) => compared > 0)) {
      const isWrong = new Set(wrong);
      for (const [at, one] of batch.input().entries()) (isWrong.has(at) ? found.wrong : found.right).push(one);
    }
    if (judgement.parts.some(hangs)) hasHung.add(judge);
    else if (judgement.status === "unchecked") break;
    if (judgement.parts.length > 1 || judgement.parts[0]?.trouble) troubles++;
    rest = askable(judgement.rest);
  }
  return found;
}

/** The queries are `packed` into few processes, or else each runs in its own. */
export async function survey<Case>(judge: Judge<Case>, singles: Input<Case>, packed: boolean): Promise<Surveyed<Case>> {
  const size = packed ? (judge.startsFast ? 1250 : 2500) : 1;
  const packs = Array.from({ length: Math.ceil(singles.length / size) }, (_, at) =>
    singles.slice(at * size, (at + 1) * size),
  );
  const all: Surveyed<Case> = { right: [], wrong: [] };
  for await (const found of inOrder(packs, 2 * judge.session.settings.jobs, (pack) => surveyPack(judge, pack))) {
    all.right.push(...found.right);
    all.wrong.push(...found.wrong);
  }
  return all;
}
