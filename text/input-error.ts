import { type Phrase, phrase, type Text } from "../words/phrase.ts";
import { clip } from "../words/wording.ts";
import { UserError } from "./user-error.ts";

export class InputError extends UserError {
  constructor(
    readonly source: Text,
    readonly line: number,
    readonly reason: Phrase,
  ) {
    super(phrase.reading.at(source, line, reason));
  }
}

export function quote(words: readonly string[]): string {
  return JSON.stringify(clip(words.slice(0, 20).join(" "), 40));
}

/** Adds a hint to the cause if the word that was refused holds a NUL. */
export function withBinaryHint(cause: Phrase, word: string): Phrase {
  return word.includes("\0") ? phrase.reading.maybeBinary(cause) : cause;
}
