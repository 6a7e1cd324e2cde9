import type { Input } from "../../puzzle/board.ts";
import { outOfBounds } from "../../puzzle/bounds.ts";
import { renumbered } from "../../puzzle/kinds.ts";
import { hasWideKinds, isBig, needOf } from "../../puzzle/needs.ts";
import { LONGEST_INPUT, type Rules } from "../../puzzle/rules.ts";
import { queryAlone } from "../../puzzle/select.ts";
import { longestSide, sizeOf, textLength } from "../../puzzle/size.ts";
import { swapEnds, transpose } from "../../puzzle/symmetry.ts";
import { count, countOfQueries } from "../../puzzle/wording.ts";
import { type Decide, patienceFor, suspectsIn } from "../judge/judgement.ts";
import { type Outcome, outOfResources } from "../judge/outcome.ts";

const MANY = { queries: 200, boards: 20 };

function unusualNeeds(input: Input): string[] {
  const { queries, highestKind } = sizeOf(input);
  const isLong = queries > MANY.queries || input.length > MANY.boards;
  return [
    hasWideKinds(input) ? `a kind of 10 or more (here ${highestKind})` : [],
    isBig(input) ? `a board with a long side (here ${longestSide(input)})` : [],
    isLong ? `a long input (here ${countOfQueries(queries)} on ${count(input.length, "board")})` : [],
  ].flat();
}

/** What makes a failure vanish and what does not. These hold whether or not the fault has a name. */
export async function gatherFacts(decide: Decide, failure: Outcome, rules: Rules): Promise<string[]> {
  const input = failure.batch.input();
  const { queries } = failure.batch;
  const need = needOf(input);
  const facts = unusualNeeds(input).map(
    (what) => `It needs ${what}. The statement allows that, but the judge's own data may have none.`,
  );
  if (outOfResources(failure)) return facts;

  const probes: [change: string, input: Input][] = [
    queries > 1
      ? ["with the query asked alone", queryAlone(input, failure.wrong[0] ?? queries - 1)]
      : ["with the board given twice", [...input, ...input]],
    ["with the ends swapped", input.map(swapEnds)],
    ["with the board transposed", input.map(transpose)],
  ];
  if (need === "kinds") probes.unshift(["with the kinds renumbered from 1", renumbered(input)]);
  const [passes, fails]: string[][] = [[], []];
  for (const [change, changed] of probes) {
    if (outOfBounds(changed, rules) || textLength(changed) > LONGEST_INPUT.bytes) continue;
    const judgement = await decide(changed, patienceFor(failure));
    const [outcome] = suspectsIn(judgement);
    if (judgement.status === "unchecked" || (outcome && outOfResources(outcome))) continue;
    if (queries > 1 || changed.length === 1) (outcome ? fails : passes).push(change);
    else if (!outcome?.trouble) (outcome?.wrong.includes(1) ? fails : passes).push("after another query");
  }
  const list = new Intl.ListFormat("en-GB");
  if (passes.length > 0) facts.push(`It passes ${list.format(passes)}.`);
  if (fails.length > 0) facts.push(`It still fails ${list.format(fails)}.`);
  return facts;
}
