// A fault is told by what it needs in order to show, not by its verdict: one misread "10" is a
// wrong answer on one board and a crash on the next.
import type { Input } from "../../puzzle/board.ts";
import { PLAIN_KIND } from "../../puzzle/rules.ts";
import { longestSide, sizeOf } from "../../puzzle/size.ts";
import { type Ends, endsAt, endsOf, type Outcome, outOfResources, symptomOf } from "./outcome.ts";

/** `plain` is one query on a small board with small kinds. */
export type Need = "kinds" | "size" | "history" | "plain";

/** The longest side of the small boards that we generate. */
const PLAIN_SIDE = 9;

export function hasWideKinds(input: Input): boolean {
  return sizeOf(input).highestKind > PLAIN_KIND;
}

export function isBig(input: Input): boolean {
  return longestSide(input) > PLAIN_SIDE;
}

/** What a failing input needs, given that it has been cut down as far as it goes. */
export function needOf(input: Input): Need {
  if (hasWideKinds(input)) return "kinds";
  if (isBig(input)) return "size";
  return sizeOf(input).queries > 1 ? "history" : "plain";
}

function ofWrongAnswer(outcome: Outcome, position: number, ends: Ends): string {
  return symptomOf(outcome, position) + (ends === "pair" ? "" : `:${ends}`);
}

export function plainSignature(outcome: Outcome): string {
  const [position] = outcome.wrong;
  return outcome.trouble ?? ofWrongAnswer(outcome, position, endsAt(outcome.batch.input(), position));
}

export function signatureOf(outcome: Outcome, need: Need = needOf(outcome.batch.input())): string {
  return need === "plain" || (need !== "kinds" && outOfResources(outcome)) ? plainSignature(outcome) : need;
}

/** The positions of a run's wrong answers, by the signature that each would have alone, in order of first appearance. */
export function wrongBySignature(outcome: Outcome): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  if (outcome.wrong.length === 0) return groups;
  const input = outcome.batch.input();
  let [at, before] = [0, 0];
  for (const position of outcome.wrong) {
    while (position >= before + input[at].starts.length) before += input[at++].starts.length;
    const { board, starts, goals } = input[at];
    const signature = ofWrongAnswer(
      outcome,
      position,
      endsOf(board, starts[position - before], goals[position - before]),
    );
    const group = groups.get(signature) ?? [];
    group.push(position);
    groups.set(signature, group);
  }
  return groups;
}
