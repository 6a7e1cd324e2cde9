import type { Finding } from "../harness/model/report.ts";

const MOST_PASTED = { lines: 40, characters: 3000 };

/** Whether the input is short enough to be shown. If not, it belongs in a file. */
export function isShort({ input }: Pick<Finding, "input">): boolean {
  return input.length <= MOST_PASTED.characters && input.split("\n").length <= MOST_PASTED.lines;
}
