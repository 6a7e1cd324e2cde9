import { inEnglish, type Phrase, phrase, type Text } from "../words/phrase.ts";
import { InputError } from "./input-error.ts";
import type { OnDeparture } from "./lines.ts";

/** A cause may quote its line, so a file can have as many causes as lines. */
const MOST_CAUSES = 1000;

/** A way in which an input differs from the statement's format or bounds. */
export interface Departure {
  /** The first line that has it. */
  readonly line: number;
  readonly cause: Text;
  /** How many lines have it. */
  lines: number;
}

export interface Validation {
  readonly departures: Departure[];
  /** What the text holds, in numbers and in words. */
  readonly counts: Readonly<Record<string, number>>;
  readonly summary: Text;
}

/** With a `source`, the description begins with `file:line:`. */
export function describeDeparture({ line, cause, lines }: Departure, source?: Text): Text {
  const whole = lines > 1 ? phrase.reading.andOnMore(cause, lines - 1) : cause;
  return source === undefined ? phrase.reading.onLine(line, whole) : phrase.reading.at(source, line, whole);
}

/** Every departure that a reader tells of, up to the error that stops it. */
export function departuresOf(read: (onDeparture: OnDeparture) => void): Departure[] {
  const found = new Map<string, Departure & { latest: number }>();
  // The common causes are constants that come on every line, so each is put into words only once.
  const keys = new WeakMap<Phrase, string>();
  const keyOf = (cause: Phrase): string => {
    if (!keys.has(cause)) keys.set(cause, inEnglish(cause));
    return keys.get(cause) as string;
  };
  const record = (line: number, cause: Phrase): void => {
    const known = found.get(keyOf(cause));
    if (!known) found.set(keyOf(cause), { line, cause, lines: 1, latest: line });
    else if (known.latest !== line) [known.lines, known.latest] = [known.lines + 1, line];
  };
  const unlisted = phrase.reading.unlisted(MOST_CAUSES);
  try {
    read((line, cause) => record(line, found.size < MOST_CAUSES || found.has(keyOf(cause)) ? cause : unlisted));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The error may say again, and more fully, what a departure has said.
    const reason = keyOf(error.reason);
    for (const key of found.keys()) if (reason.startsWith(key)) found.delete(key);
    record(error.line, error.reason);
  }
  return [...found.values()].map(({ latest: _, ...departure }) => departure).sort((a, b) => a.line - b.line);
}
