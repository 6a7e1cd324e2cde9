import type { Finding } from "../harness/model/report.ts";
import type { Input } from "../puzzle/board.ts";
import { readInput } from "../puzzle/text/read.ts";

let latest: { text: string; input: Input } | undefined;

/** Several parts of a report ask for one finding's input in a row, and a large one is slow to read. */
export function inputOf({ input: text }: Pick<Finding, "input">): Input {
  if (latest?.text !== text) latest = { text, input: readInput(text) };
  return latest.input;
}

const MOST_PASTED = { lines: 40, characters: 3000 };

/** Whether the input is short enough to be shown. If not, it belongs in a file. */
export function isShort({ input }: Pick<Finding, "input">): boolean {
  return input.length <= MOST_PASTED.characters && input.split("\n").length <= MOST_PASTED.lines;
}
