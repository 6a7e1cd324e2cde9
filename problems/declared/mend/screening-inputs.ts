// Chooses the small inputs on which edits are screened.

import { Random } from "../../../generators/random-source.ts";
import type { Judge } from "../../../harness/judge/judge.ts";
import type { Outcome } from "../../../harness/judge/outcome.ts";
import { hasFailure } from "../../../harness/judge/outcome.ts";
import type { ScreeningInputs } from "../../../harness/mend/mending.ts";
import { secondsNeeded } from "../../../harness/mend/screening.ts";
import { type Batch, batchOf } from "../../../harness/model/batch.ts";
import { COST, type Input, spread } from "../../../harness/model/input.ts";
import type { Case } from "../../../spec/spec.ts";
import { InputError } from "../../../text/input-error.ts";
import { casesNear } from "../neighbourhood.ts";
import type { InputSource } from "../source.ts";

const DRAWN = { tiny: 40, near: 60, random: 150, generated: 60 };
const IN_THE_SAMPLE = { rightFirst: 10, wrong: 16 };
const MOST_WRONG = 40;
const MOST_COST = 5 * COST.small;
/** The time for choosing the inputs, and for one run, which hundreds of mutants may have to repeat. */
const SECONDS = { all: 3, each: 0.25 };
const BURST_SIZE = 24;

/** A mix of neighbours of the failing input, tiny cases, random cases and the output of the user's generators. */
async function casesFor(
  { session, problem }: Judge<Case>,
  source: InputSource | undefined,
  failure: Input<Case>,
): Promise<Input<Case>[]> {
  const { seed } = session.settings;
  const generated = await Promise.all(
    session.generators.flatMap(({ name, make }) =>
      Array.from({ length: DRAWN.generated }, async (_, at) => {
        const { text } = await make(seed + at);
        try {
          return problem.parse([text], name);
        } catch (error) {
          if (error instanceof InputError) return [];
          throw error;
        }
      }),
    ),
  );
  if (!source) return generated;
  const near = failure
    .filter(({ cost, isRaw }) => cost <= COST.small && !isRaw)
    .flatMap((one) => casesNear(source, one));
  const random = Array.from({ length: DRAWN.random }, (_, at) => {
    const name = `${seed}/sieve/${at}`;
    const scale = source.randomSmallScale(new Random(name), at % 4 === 0 ? [] : undefined);
    return source.draw(name, scale, at % 10 === 9 ? 3 : 1);
  });
  const lists = [
    spread(near, DRAWN.near).map((one) => [one]),
    spread(source.tiny, DRAWN.tiny).map((one) => [one]),
    random,
    generated,
  ];
  // Interleave the lists, so that any prefix has some of each.
  return lists
    .flatMap((list) => list.map((input, at) => ({ input, at: at / list.length })))
    .sort((a, b) => a.at - b.at)
    .map(({ input }) => input);
}

/**
 * Splits inputs by whether one unconfirmed run answers them rightly.
 * An input with no known answer is in neither list.
 */
async function classify(
  judge: Judge<Case>,
  all: readonly Batch<Case>[],
  failureSeconds: number,
): Promise<Record<"right" | "wrong", Batch<Case>[]>> {
  const { session, starter, limits, problem } = judge;
  const found: Record<"right" | "wrong", Batch<Case>[]> = { right: [], wrong: [] };
  const [cpuSeconds, budget] = [SECONDS.each + 3 * failureSeconds, SECONDS.all + BURST_SIZE * failureSeconds];
  let spent = 0;
  const passes = async (batch: Batch<Case>): Promise<boolean | undefined> => {
    const { expected, seconds = 0 } = (await session.reference?.answer(batch)) ?? {};
    if (!expected || spent > budget) return undefined;
    const run = await starter.cheapest(batch, { ...limits, cpuSeconds }, true);
    spent += seconds + run.cpuSeconds;
    return run.ending === "finished" && !hasFailure(problem.check(run, expected, false, batch));
  };
  for (let at = 0; at < all.length && spent <= budget; at += BURST_SIZE) {
    const burst = all.slice(at, at + BURST_SIZE);
    session.reference?.runAhead(burst);
    starter.runAhead(burst, { ...limits, cpuSeconds });
    for (const [index, isRight] of (await Promise.all(burst.map(passes))).entries())
      if (isRight !== undefined) found[isRight ? "right" : "wrong"].push(burst[index]);
  }
  return found;
}

/**
 * Inputs that the program gets right come first, as most edits break one at once.
 * With no `source`, the spec makes none.
 */
export async function screeningInputsOf(
  judge: Judge<Case>,
  source: InputSource | undefined,
  outcome: Outcome<Case>,
): Promise<ScreeningInputs<Case>> {
  const [{ problem }, failure] = [judge, outcome.batch.input()];
  const samples = problem.samples.map(({ input, answer }) => batchOf(problem, input, answer));
  const made = (await casesFor(judge, source, failure)).filter(problem.isValid).map((input) => batchOf(problem, input));
  const seen = new Set([problem.key(failure)]);
  const all = [...spread(samples, DRAWN.tiny), ...made].filter((batch) => {
    const before = seen.size;
    return batch.cost <= MOST_COST && seen.add(problem.key(batch.input())).size > before;
  });
  const { right, wrong } = await classify(judge, all, secondsNeeded(outcome));
  return [
    [
      ...right.splice(0, IN_THE_SAMPLE.rightFirst),
      ...wrong.splice(0, IN_THE_SAMPLE.wrong),
      ...right.splice(0, 2 * IN_THE_SAMPLE.rightFirst),
    ],
    [...spread(wrong, MOST_WRONG - IN_THE_SAMPLE.wrong), ...right],
  ];
}
