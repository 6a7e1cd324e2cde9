import { UserError } from "../user-error.ts";
import { clip } from "../wording.ts";
import { splitLines } from "./decode.ts";

/** Told of each thing that the generous reader lets pass and the statement does not. */
export type OnDeparture = (line: number, cause: string) => void;

export class InputError extends UserError {
  constructor(
    source: string,
    readonly line: number,
    readonly reason: string,
  ) {
    super(`${source}:${line}: ${reason}`);
  }
}

/** A line that is not blank. */
export interface Line {
  readonly number: number;
  readonly words: readonly string[];
}

const CLEAN = /^\d[\d ]*(?<! )\n$/;
const INVISIBLE = /[\u200b\u2060\ufeff]/g;
const CTRL_Z = "\u001a";

const ODDITIES: readonly [RegExp, string][] = [
  [/\ufeff/, "a byte-order mark"],
  [/\r/, "the line ends in CR or CRLF, not LF"],
  [/\t/, "a tab"],
  [/[^\S \t\r\n\ufeff]|[\u200b\u2060]/, "a space that is not the plain one"],
  [/[０-９]/, "a full-width digit"],
  [/^\ufeff? +\S/, "a space at the start of the line"],
  [/\S {2,}\S/, "more than one space between numbers"],
  [/\S +\r*\n?$/, "a space at the end of the line"],
  [new RegExp(CTRL_Z), "a Ctrl-Z character"],
  [/[^\r\n]$/, "no newline at the end of the file"],
];

function wordsOf(text: string): string[] {
  const plain = text
    .replace(INVISIBLE, "")
    .replaceAll(CTRL_Z, " ")
    .replace(/[０-９]/g, (digit) => digit.normalize("NFKC"))
    .trim();
  return plain === "" ? [] : plain.split(/\s+/);
}

export function* readLines(pieces: Iterable<string>, onDeparture: OnDeparture): Generator<Line, undefined> {
  let number = 0;
  for (const text of splitLines(pieces)) {
    number++;
    if (CLEAN.test(text) && !text.includes("  ")) {
      yield { number, words: text.slice(0, -1).split(" ") };
      continue;
    }
    for (const [pattern, cause] of ODDITIES) if (pattern.test(text)) onDeparture(number, cause);
    const words = wordsOf(text);
    if (words.length > 0) yield { number, words };
    else if (!text.includes(CTRL_Z)) onDeparture(number, "a blank line");
  }
}

export function quote(words: readonly string[]): string {
  return JSON.stringify(clip(words.slice(0, 20).join(" "), 40));
}
