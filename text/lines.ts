import { type Phrase, phrase } from "../words/phrase.ts";
import type { Span } from "./spans.ts";

/** Told of each thing that a lenient reader lets pass and the statement does not. A misfit is a line that is missing or has other values than it should. */
export type OnDeparture = (line: number, cause: Phrase, isMisfit?: boolean) => void;

/** A longer line is split into parts. No row is this long, so a part is never mistaken for a whole row. */
const PART_WORDS = 10_000;

/** A line that is not blank. One of very many words comes in parts, none of them empty. */
export interface Line {
  readonly number: number;
  readonly words: readonly string[];
  readonly isFirstPart: boolean;
  readonly isLastPart: boolean;
}

const { reading } = phrase;

/** The departures that are none in a line of text with spaces. */
export const SPACING: ReadonlySet<Phrase> = new Set([
  reading.leadingSpace,
  reading.trailingSpace,
  reading.severalSpaces,
  reading.blankLine,
]);

const CLEAN = /^\d[\d ]*(?<! )\n$/;
const INVISIBLE = /[\u200b\u2060\ufeff]/g;
const CTRL_Z = "\u001a";

const ODDITIES: readonly [RegExp, Phrase][] = [
  [/\ufeff/, reading.byteOrderMark],
  [/\r/, reading.carriageReturn],
  [/\t/, reading.tab],
  [/[^\S \t\r\n\ufeff]|[\u200b\u2060]/, reading.oddSpace],
  [/[０-９]/, reading.fullWidthDigit],
  [/^\ufeff? +\S/, reading.leadingSpace],
  [/\S {2,}\S/, reading.severalSpaces],
  [/\S +\r*\n?$/, reading.trailingSpace],
  [new RegExp(CTRL_Z), reading.ctrlZ],
  [/[^\r\n]$/, reading.noNewline],
];

export function wordsOf(text: string): string[] {
  const plain = text
    .replace(INVISIBLE, "")
    .replaceAll(CTRL_Z, " ")
    .replace(/[０-９]/g, (digit) => digit.normalize("NFKC"))
    .trim();
  return plain === "" ? [] : plain.split(/\s+/);
}

export function* readLines(spans: Iterable<Span>, onDeparture: OnDeparture): Generator<Line, undefined> {
  let words: string[] = [];
  let startsLine = true;
  let isFirstPart = true;
  for (const { line: number, text, endsLine } of spans) {
    if (startsLine && CLEAN.test(text) && !text.includes("  ")) {
      words = text.slice(0, -1).split(" ");
    } else {
      // Pads a span from the middle of a line, so that its cut ends are not reported as stray spaces.
      const asLine = `${startsLine ? "" : "0"}${text}${endsLine ? "" : "\n"}`;
      for (const [pattern, cause] of ODDITIES) if (pattern.test(asLine)) onDeparture(number, cause);
      words = words.concat(wordsOf(text));
    }
    for (; words.length > PART_WORDS; isFirstPart = false) {
      yield { number, words: words.splice(0, PART_WORDS), isFirstPart, isLastPart: false };
    }
    startsLine = endsLine;
    if (!endsLine) continue;
    if (words.length > 0) yield { number, words, isFirstPart, isLastPart: true };
    else if (!text.includes(CTRL_Z)) onDeparture(number, reading.blankLine);
    words = [];
    isFirstPart = true;
  }
}
