import { UserError } from "../../../../text/user-error.ts";
import { withCommas } from "../../../../words/wording.ts";
import type { Board, Input, Puzzle } from "../board.ts";
import { joinParts, readParts } from "./read.ts";

/** Boards and queries together. A small board takes about 30 times as much memory as text, so bytes alone bound nothing. */
const MOST_ITEMS = 2_000_000;

function* withinLimit(parts: Iterable<Puzzle>, source: string): Generator<Puzzle> {
  let items = 0;
  let latestBoard: Board | undefined;
  for (const part of parts) {
    items += part.starts.length + Number(part.board !== latestBoard);
    latestBoard = part.board;
    if (items > MOST_ITEMS) {
      throw new UserError(
        `${source} is over the limit of ${withCommas(MOST_ITEMS)} boards and queries together: split it into smaller inputs`,
      );
    }
    yield part;
  }
}

/** A user's input for a job that needs all of it at once. One that would fill the memory is refused. */
export function readWholeInput(pieces: Iterable<string>, source: string): Input {
  return joinParts(withinLimit(readParts(pieces, source), source));
}
