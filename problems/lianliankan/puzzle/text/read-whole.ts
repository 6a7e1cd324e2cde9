import { UserError } from "../../../../text/user-error.ts";
import { phrase, type Text } from "../../../../words/phrase.ts";
import type { Board, Input, Puzzle } from "../board.ts";
import { joinParts, readParts } from "./read.ts";

/** Boards and queries together. A small board takes about 30 times as much memory as text, so bytes alone bound nothing. */
const MOST_ITEMS = 2_000_000;

function* withinLimit(parts: Iterable<Puzzle>, source: Text): Generator<Puzzle> {
  let items = 0;
  let latestBoard: Board | undefined;
  for (const part of parts) {
    items += part.starts.length + Number(part.board !== latestBoard);
    latestBoard = part.board;
    if (items > MOST_ITEMS) {
      throw new UserError(phrase.boardError.tooManyItems(source, MOST_ITEMS));
    }
    yield part;
  }
}

/** A user's input for a job that needs all of it at once. One that would fill the memory is refused. */
export function readWholeInput(pieces: Iterable<string>, source: Text): Input {
  return joinParts(withinLimit(readParts(pieces, source), source));
}
