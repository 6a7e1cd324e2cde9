// Whether a program is for this problem at all. Advice about links would only mislead the author of one that is not.

import { fitted } from "../../../generators/boards/fit.ts";
import type { Judge } from "../../../harness/judge/judge.ts";
import { type Outcome, tokensOf } from "../../../harness/judge/outcome.ts";
import { patienceFor } from "../../../harness/judge/timeouts.ts";
import { wordsOf } from "../puzzle/answer.ts";
import type { Input, Puzzle } from "../puzzle/board.ts";
import { rulesIn } from "../puzzle/rules.ts";
import { SAMPLE } from "../puzzle/sample.ts";
import { repeatLastQuery } from "../puzzle/select.ts";
import { sketch } from "../puzzle/sketch.ts";

/** A fault may spoil the sample, so easier inputs follow. A program for another problem is unlikely to print 5 or 7 answers. */
const PROBES: readonly Input[] = [
  SAMPLE,
  // Away from the edges, an index that is off by one still lies on the board.
  [repeatLastQuery(sketch("1 1 1 1 / 1 2 3 1 / 1 1 1 1 / 1 1 1 1", "2 2 2 3"), 5)],
  [repeatLastQuery(sketch("1 1 / 2 2", "1 1 1 2"), 7)],
];
/** The number of queries on the sample's first board. */
const ENOUGH_RIGHT = 4;

/** Whether the output has a YES or a NO for each query, or begins with the right answers under any two words. */
function looksLikeAnswers({ run, expected }: Outcome<Puzzle>): boolean {
  const [tokens, right] = [tokensOf(run), wordsOf(expected)];
  const yesOrNo =
    tokens
      .join(" ")
      .toUpperCase()
      .match(/YES|NO/g) ?? [];
  if (yesOrNo.length === right.length) return true;
  const first = right.slice(0, ENOUGH_RIGHT);
  const follows = (said: readonly string[]): boolean =>
    said.length >= first.length && first.every((answer, at) => said.indexOf(said[at]) === first.indexOf(answer));
  return new Set(first).size === 2 && (follows(yesOrNo) || (tokens.length === right.length && follows(tokens)));
}

export async function answersRecognisably(judge: Judge<Puzzle>, failure: Outcome<Puzzle>): Promise<boolean> {
  const inputs = PROBES.map((probe) => fitted(probe, rulesIn(judge.problem))).filter(({ length }) => length > 0);
  for (const input of inputs) {
    const { parts } = await judge.decide(input, patienceFor(failure), () => true);
    if (parts.some(looksLikeAnswers)) return true;
  }
  return inputs.length === 0;
}
