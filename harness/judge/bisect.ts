import type { Input } from "../../puzzle/board.ts";
import { sliceQueries } from "../../puzzle/select.ts";
import type { Examiner } from "./judge.ts";
import type { Outcome } from "./outcome.ts";

function halves(input: Input): Input[] {
  if (input.length > 1) return [input.slice(0, input.length >> 1), input.slice(input.length >> 1)];
  const middle = input[0].starts.length >> 1;
  return [[sliceQueries(input[0], 0, middle)], [sliceQueries(input[0], middle)]];
}

/** If the halves together take less than this share of the time that the whole was given, the whole hung. */
const HANG_SHARE = 1 / 10;

/**
 * Traces a spoiled run to its cause by halving, which needs none of the output that a crash may
 * have lost. It yields, in order, the parts that ran cleanly and the least parts that did not.
 * A batch that was merely slow yields only its clean parts.
 */
export async function* bisect(examiner: Examiner, outcome: Outcome): AsyncGenerator<Outcome> {
  if (!outcome.trouble || outcome.expected.length === 1) {
    yield outcome;
    return;
  }
  let traced = false;
  let seconds = 0;
  for (const half of halves(outcome.batch.input())) {
    const part = await examiner.try(half);
    traced ||= part.trouble !== undefined;
    seconds += part.run.cpuSeconds;
    yield* bisect(examiner, part);
  }
  const merelySlow = outcome.trouble === "timeout" && seconds > HANG_SHARE * outcome.seconds;
  if (!traced && !merelySlow) yield outcome;
}
