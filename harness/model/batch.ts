import type { Problem } from "../problem.ts";
import type { Answer, Input, Need, Size } from "./input.ts";

/** An input that is ready for one run. */
export interface Batch<Case = unknown> extends Size {
  readonly problem: Problem<Case>;
  /** The right answer, if it is known without running a reference. */
  readonly answer?: Answer;
  input(): Input<Case>;
  text(): Uint8Array;
}

/** A batch that is made only when its turn comes, and not at all if it falls to another shard. */
export type Work<Case = unknown> = () => Batch<Case> | Promise<Batch<Case>>;

export function batchOf<Case>(
  problem: Problem<Case>,
  input: Input<Case>,
  answer: Answer | undefined = problem.answer?.(input),
): Batch<Case> {
  let text: Uint8Array | undefined;
  return {
    ...problem.size(input),
    problem,
    answer,
    input: () => input,
    text() {
      text ??= problem.print(input);
      return text;
    },
  };
}

/** What a failure on this batch depends on, provided that the batch has been fully shrunk. */
export function needIn({ problem, input }: Batch): Need {
  return problem.needs(input())[0] ?? "plain";
}
