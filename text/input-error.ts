import { clip } from "../words/wording.ts";
import { UserError } from "./user-error.ts";

export class InputError extends UserError {
  constructor(
    readonly source: string,
    readonly line: number,
    readonly reason: string,
  ) {
    super(`${source}:${line}: ${reason}`);
  }
}

export function quote(words: readonly string[]): string {
  return JSON.stringify(clip(words.slice(0, 20).join(" "), 40));
}

export function binaryHint(word: string): string {
  return word.includes("\0") ? " (is this a binary file, or UTF-16 with no byte-order mark?)" : "";
}
