import { count } from "../wording.ts";
import { InputError } from "./lines.ts";
import { readPuzzles } from "./read.ts";

export interface Departure {
  /** The first line that has it. */
  readonly line: number;
  readonly cause: string;
  /** How many lines have it. */
  lines: number;
}

/** `place` goes before the line number. */
export function describeDeparture({ line, cause, lines }: Departure, place: string): string {
  return `${place}${line}: ${cause}${lines > 1 ? ` (and on ${count(lines - 1, "more line")})` : ""}`;
}

export interface Validation {
  readonly departures: Departure[];
  readonly boards: number;
  readonly queries: number;
}

/** Every way in which a text leaves the statement's format and bounds, up to the first that stops the reading. */
export function validate(pieces: Iterable<string>, maxTile: number): Validation {
  const found = new Map<string, Departure>();
  let latest = "";
  const onDeparture = (line: number, cause: string): void => {
    if (latest === `${line} ${cause}`) return;
    latest = `${line} ${cause}`;
    const known = found.get(cause);
    if (known) known.lines++;
    else found.set(cause, { line, cause, lines: 1 });
  };
  let boards = 0;
  let queries = 0;
  try {
    for (const puzzle of readPuzzles(pieces, "", { onDeparture, maxTile })) {
      boards++;
      queries += puzzle.starts.length;
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    for (const cause of found.keys()) if (error.reason.startsWith(cause)) found.delete(cause);
    onDeparture(error.line, error.reason);
  }
  return { departures: [...found.values()].sort((a, b) => a.line - b.line), boards, queries };
}
