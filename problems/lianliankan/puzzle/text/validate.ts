import { departuresOf, type Validation } from "../../../../text/departures.ts";
import { phrase } from "../../../../words/phrase.ts";
import type { Board } from "../board.ts";
import { readParts } from "./read.ts";

/** Every way in which a text leaves the statement's format and bounds, up to the first that stops the reading. */
export function validate(pieces: Iterable<string>, maxTile: number): Validation {
  let [boards, queries] = [0, 0];
  let latestBoard: Board | undefined;
  const departures = departuresOf((onDeparture) => {
    for (const { board, starts } of readParts(pieces, "", { onDeparture, maxTile })) {
      if (board !== latestBoard) boards++;
      latestBoard = board;
      queries += starts.length;
    }
  });
  return {
    departures,
    counts: { boards, queries },
    summary: phrase.boardError.contents(boards, queries),
  };
}
