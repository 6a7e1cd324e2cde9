// Detects a program that stops before the end of its input. In a reference, that suggests a wrongly guessed format.

import type { Batch } from "../model/batch.ts";
import type { Run } from "../model/solver.ts";

/** More than any usual input buffer reads ahead. */
const PADDING = 2 ** 18;

/** The same input with a long gap before its last word. A program that stops short of that word then stops in the gap. */
function padded<Case>(batch: Batch<Case>): Batch<Case> {
  const text = Buffer.from(batch.text());
  let last = text.length;
  while (last > 0 && text[last - 1] <= 32) last--;
  while (last > 0 && text[last - 1] > 32) last--;
  const whole = Buffer.concat([text.subarray(0, last), Buffer.alloc(PADDING, " "), text.subarray(last)]);
  return { ...batch, text: () => whole };
}

/** True only if it is certain that the program ends without reading the input's last word. */
export async function leavesUnread<Case>(
  batch: Batch<Case>,
  run: (batch: Batch<Case>) => Promise<Run>,
): Promise<boolean> {
  const { ending, bytesLeft = 0 } = await run(padded(batch));
  return ending === "finished" && bytesLeft > PADDING / 2;
}
