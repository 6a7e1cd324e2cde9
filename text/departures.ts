import { count, withCommas } from "../words/wording.ts";
import { InputError } from "./input-error.ts";
import type { OnDeparture } from "./lines.ts";

/** A cause may quote its line, so a file can have as many causes as lines. */
const MOST_CAUSES = 1000;
const UNLISTED = `a further departure (only the first ${withCommas(MOST_CAUSES)} different ones are listed)`;

export interface Departure {
  /** The first line that has it. */
  readonly line: number;
  readonly cause: string;
  /** How many lines have it. */
  lines: number;
}

export interface Validation {
  readonly departures: Departure[];
  /** What the text holds, in numbers and in words. */
  readonly counts: Readonly<Record<string, number>>;
  readonly summary: string;
}

/** `place` goes before the line number. */
export function describeDeparture({ line, cause, lines }: Departure, place: string): string {
  return `${place}${line}: ${cause}${lines > 1 ? ` (and on ${count(lines - 1, "more line")})` : ""}`;
}

/** Every departure that a reader tells of, up to the error that stops it. */
export function departuresOf(read: (onDeparture: OnDeparture) => void): Departure[] {
  const found = new Map<string, Departure>();
  const latestLines = new Map<string, number>();
  const record = (line: number, cause: string): void => {
    const known = found.get(cause);
    if (!known) found.set(cause, { line, cause, lines: 1 });
    else if (latestLines.get(cause) !== line) known.lines++;
    latestLines.set(cause, line);
  };
  try {
    read((line, cause) => record(line, found.size < MOST_CAUSES || found.has(cause) ? cause : UNLISTED));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    for (const cause of found.keys()) if (error.reason.startsWith(cause)) found.delete(cause);
    record(error.line, error.reason);
  }
  return [...found.values()].sort((a, b) => a.line - b.line);
}
