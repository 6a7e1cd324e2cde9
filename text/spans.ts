import { phrase, type Text } from "../words/phrase.ts";
import { InputError, quote, withBinaryHint } from "./input-error.ts";

/** Text within one line that cuts no word in two. */
export interface Span {
  readonly line: number;
  readonly text: string;
  readonly endsLine: boolean;
}

const LONGEST_WORD = 100_000;
/** Each careless conversion to CRLF adds a CR. */
const MOST_CRS = 8;

/** A CR at the end of the text so far does not match, as its LF may be in the next piece. */
const TO_LINE_END = new RegExp(
  String.raw`[^\r\n]{0,${LONGEST_WORD}}(?:\r{0,${MOST_CRS}}\n|\r(?!\r{0,${MOST_CRS - 1}}$))`,
  "y",
);
const TO_WORD_END = new RegExp(String.raw`[^\r\n]{0,${LONGEST_WORD - 1}}\S(?=[^\S\r\n\ufeff])`, "y");

function endOf(pattern: RegExp, text: string, start: number): number | undefined {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}

/** Lines with their endings, which may be LF, CRLF or CR. A very long line comes in several spans, so it is never held whole. */
export function* spansOf(pieces: Iterable<string>, source: Text): Generator<Span> {
  let line = 1;
  let held = "";
  for (const piece of pieces) {
    held += piece;
    for (let start = 0; ; ) {
      const lineEnd = endOf(TO_LINE_END, held, start);
      if (lineEnd === undefined && held.length - start <= LONGEST_WORD + MOST_CRS) {
        held = held.slice(start);
        break;
      }
      const end = lineEnd ?? endOf(TO_WORD_END, held, start);
      if (end === undefined) {
        const word = held.slice(start, start + LONGEST_WORD);
        throw new InputError(source, line, withBinaryHint(phrase.reading.longWord(quote([word]), LONGEST_WORD), word));
      }
      yield { line, text: held.slice(start, end), endsLine: end === lineEnd };
      if (end === lineEnd) line++;
      start = end;
    }
  }
  if (held !== "") yield { line, text: held, endsLine: true };
}
