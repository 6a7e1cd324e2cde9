// The library speaks to a game programmer, who has a function and options, and knows of no judge.

import { type Catalogue, en } from "../../../../words/en/catalogue.ts";
import { count, withCommas } from "../../../../words/wording.ts";
import type { FaultName } from "./fault.ts";

const CURES: Partial<Record<FaultName, string>> = {
  "swaps-rows-and-columns":
    "The bounds check is right only on square boards. Compare a row with the height, and a column with the width.",
  "goes-outside": "If the game allows that, set border: true. If not, keep every step on the board.",
  "scan-skips-an-edge": "The loop over rows and columns is off by one. Run it from the first to the last, inclusive.",
  "reads-one-character": "A kind of 10 or more has several digits. Keep kinds as numbers.",
  "indexes-by-kind": "Compare kinds directly, or use a Map. If the game has only so many kinds, set maxTile.",
  "removes-linked-pair": "If it is meant to, give it a copy of the grid for each call.",
  "keeps-old-board":
    "Cells of an earlier, larger grid lie beyond this one's edge. Check each step against this grid's size.",
  "first-board-only": "It keeps the first grid that it is given. Read the grid anew in each call.",
  "small-table": "Size every table from the grid. If the game has no such boards, set rows and cols.",
};

const OTHER_SHAPE = "If it needs one size, or a ring of empty cells, set rows and cols, or padded: true.";

export const gameWords: Catalogue = {
  ...en,
  finding: {
    ...en.finding,
    falseNoToItself: 'It says NO to a tile and itself, which sameCell: "yes" settles as YES.',
    wrongRoute: "the route that such a function takes",
    numbered: (call, grid) => `${grid ? `grid ${withCommas(grid)}, ` : ""}call ${withCommas(call)}`,
    leftOut: (calls) => `${count(calls, "other call")} ${calls === 1 ? "is" : "are"} not drawn.`,
    likely: (cause) => `Most likely, the function ${cause}.`,
    option: (number, cause) => `${number}. The function ${cause}.`,
  },
  caveat: {
    wideKind: (kind) => `It needs a kind of 10 or more (here ${kind}). If the game has fewer kinds, set maxTile.`,
    longSide: (side) => `It needs a board with a long side (here ${side}). If the game has none, set rows and cols.`,
    longInput: (calls, grids) => `It needs many calls (here ${withCommas(calls)}, on ${count(grids, "grid")}).`,
    notAPair: 'It needs empty or unequal ends. If the game never asks about those, ask: "pairs" skips them.',
  },
  hint: {
    ...en.hint,
    unstable: "The same call goes both ways, so look for state that lasts from one call to the next, or for chance.",
    alwaysYes: "It says YES even to tiles that are walled in. Check that it returns the result of its search.",
    alwaysNo: `It says NO even to two equal tiles that touch. Check that it may step onto the goal, and that it is not given rows for columns. ${OTHER_SHAPE}`,
    kinds: (kind) =>
      `The failure needs a kind as high as ${kind}, so look for a narrow typed array, a table indexed by kind, or a number that also serves as a mark.`,
    size: (rows, cols) =>
      `The smallest failing board that was found is ${rows}×${cols}, so look for a table or a limit that is too small for it.`,
    squared: "It passes when the board is filled out to a square, so look for width and height in each other's place.",
    eitherWay:
      "Swapping the ends makes it pass, and so does making the rows columns, so the direction of travel matters. Look at the table of steps, at the bounds, and at marks that let one route shut out another.",
    transposed:
      "It passes when the board's rows are made its columns, so look for width and height, or x and y, in each other's place, and for code that handles rows and columns differently.",
    ends: "The answer here needs no search. Look at the test of the two ends: they must hold the same kind, and not be empty.",
    falseNo:
      "Follow the right path through the function by hand, and find the step that it refuses. Look at the marks, the count of turns and the bounds.",
    falseYes: 'If the function can give its path, set returns: "path", and the rule that it breaks will be drawn.',
    threw: `Look for a row or a column that lies off the grid, and for recursion that never ends. ${OTHER_SHAPE}`,
    namedLine: `Go to the place that the message above names. ${OTHER_SHAPE}`,
    hangs:
      "Look for a loop that never ends: check that no cell is entered again and again, and that a route is dropped as soon as it has too many turns.",
    memory: "The board is small, so look for a queue or a recursion that never stops growing.",
    changedGrid:
      "If it is meant to remove the pair, give it a copy of the grid. If not, keep the marks in a table of their own, or undo each change before returning.",
    notBoolean: 'Check that every branch returns true or false. If it gives the path, set returns: "path".',
    slow: (board, power) =>
      board === "crowded"
        ? "The slow board is full of tiles, so no search goes far. Do not copy the grid or clear a whole table in each call."
        : en.hint.slow(board, power),
  },
  fault: {
    ...en.fault,
    cure: (name) => CURES[name] ?? en.fault.cure(name),
    turnsOption: (turns) => `with turns: ${turns}`,
    borderOption: (border) => `with border: ${border}`,
  },
  note: {
    ...en.note,
    overTime: (seconds) => `Its slowest board took ${seconds} s.`,
    noLimit: (used) => `It needs more than ${used} on a large board, so its answers there are unchecked.`,
  },
};

/** The frame of a failed test's message. */
export const game = {
  found: "Found on",
  paste: (padded: boolean): string =>
    `// To paste into an async test. Cells count from 0${padded ? ", which is the ring" : ""}.`,
  tooLong: "That is too long to paste as a test. checkLink gives it as finding.input, and readInput reads that.",
};
