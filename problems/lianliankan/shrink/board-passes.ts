// Edits that make one board smaller.
import { COST } from "../../../harness/model/input.ts";
import { chunkStarts } from "../../../harness/shrink/chunks.ts";
import { EMPTY, filledBoard, type Puzzle, puzzleOf } from "../puzzle/board.ts";
import { type Domain, leastShape } from "../puzzle/domain.ts";
import {
  AXES,
  clearCells,
  dropLines,
  insertEmptyLine,
  lineOf,
  mergeLines,
  neighboursOf,
  slide,
} from "../puzzle/edits.ts";
import { PLAIN_KIND } from "../puzzle/rules.ts";
import { sizeOf } from "../puzzle/size.ts";
import { swapEnds } from "../puzzle/symmetry.ts";

/** A board is long if its length is at least this many times its width. */
const LONG = 8;

function endCellsOf({ starts, goals }: Puzzle): number[] {
  return [...new Set([...starts, ...goals])];
}

/** Gives the puzzle, and if an edit has merged the two ends of its query, also versions with one end moved aside. */
function* withEndsApart(puzzle: Puzzle): Iterable<Puzzle> {
  yield puzzle;
  const { board, starts, goals } = puzzle;
  const [end] = starts;
  const [next] = neighboursOf(board, end);
  if (starts.length > 1 || end !== goals[0] || next === undefined) return;
  const apart = puzzleOf({ ...board, cells: board.cells.with(next, board.cells[end]) }, [[end, next]]);
  yield* [apart, swapEnds(apart)];
}

export function* withoutLines(puzzle: Puzzle, length: number): Iterable<Puzzle> {
  const { board } = puzzle;
  for (const axis of AXES) {
    if (length >= board[axis]) continue;
    const landmarks = endCellsOf(puzzle)
      .slice(0, 4)
      .map((cell) => lineOf(board, axis, cell));
    const most = board.cells.length > COST.large ? 2 : 24;
    for (const from of chunkStarts(board[axis], length, most, landmarks))
      yield* withEndsApart(dropLines(puzzle, axis, from, length));
  }
}

/** Halves the short side of a long board, which makes every later run on it quicker. */
export function* halfAsWide(puzzle: Puzzle): Iterable<Puzzle> {
  const { rows, cols, cells } = puzzle.board;
  const half = Math.min(rows, cols) >> 1;
  if (half === 0 || cells.length <= COST.small || Math.max(rows, cols) < LONG * Math.min(rows, cols)) return;
  const across = rows < cols ? "rows" : "cols";
  for (const from of [0, puzzle.board[across] - half]) yield* withEndsApart(dropLines(puzzle, across, from, half));
}

/** Drops lines and fills the board with its highest kind, for a fault that needs only a long line of text. */
export function* widenedWithoutLines(puzzle: Puzzle, length: number): Iterable<Puzzle> {
  const { rows, cols, cells } = puzzle.board;
  const { highestKind } = sizeOf([puzzle]);
  if (highestKind > PLAIN_KIND && cells.length > COST.small && cells.length <= COST.large)
    yield* withoutLines({ ...puzzle, board: filledBoard(rows, cols, highestKind) }, length);
}

export function* withoutTiles(puzzle: Puzzle, length: number): Iterable<Puzzle> {
  const { cells } = puzzle.board;
  const tiles: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] !== EMPTY) tiles.push(cell);
  const ends = endCellsOf(puzzle);
  const most = cells.length > COST.large ? 8 : COST.small;
  for (const from of chunkStarts(tiles.length, length, most)) {
    const span = tiles[from + length - 1] - tiles[from] + 1;
    yield clearCells(puzzle, tiles[from], span, ends);
    if (ends.some((end) => end >= tiles[from] && end < tiles[from] + span)) yield clearCells(puzzle, tiles[from], span);
  }
}

export function* withLinesMerged(puzzle: Puzzle): Iterable<Puzzle> {
  for (const axis of AXES) for (let at = 0; at + 1 < puzzle.board[axis]; at++) yield mergeLines(puzzle, axis, at);
}

/** Moves one tile by one cell. The result may be no smaller, but it may lead out of a local minimum. */
export function* withOneSlid(puzzle: Puzzle): Iterable<Puzzle> {
  const { board } = puzzle;
  const ends = endCellsOf(puzzle);
  for (let cell = 0; cell < board.cells.length; cell++) {
    if (board.cells[cell] === EMPTY) continue;
    for (const to of neighboursOf(board, cell))
      if (!ends.includes(to) || ends.length > 2) yield slide(puzzle, cell, to);
  }
}

/** Makes a thin board narrower and one line longer, for a fault that needs only a long path. */
export function* narrowedAndLengthened(puzzle: Puzzle): Iterable<Puzzle> {
  const [across, along] = puzzle.board.rows < puzzle.board.cols ? AXES : AXES.toReversed();
  const { [across]: width, [along]: length } = puzzle.board;
  if (width < 2 || width > 4 || length < 10) return;
  const longer = insertEmptyLine(puzzle, along, length >> 1);
  for (let line = 0; line < width; line++) yield dropLines(longer, across, line, 1);
}

/** Pads boards that have shrunk below the domain's least size with empty lines, at the end or at the start. */
export function* paddedToDomain(puzzles: Iterable<Puzzle>, domain: Domain): Iterable<Puzzle> {
  const least = leastShape(domain);
  for (const puzzle of puzzles) {
    const { board } = puzzle;
    const axis = AXES.find((lines) => board[lines] < least[lines]);
    if (!axis) yield puzzle;
    else
      yield* paddedToDomain(
        [board[axis], 0].map((at) => insertEmptyLine(puzzle, axis, at, least[axis] - board[axis])),
        domain,
      );
  }
}

/** Every puzzle that is one edit smaller than a small one. */
export function stepsDown(puzzle: Puzzle, domain: Domain): Puzzle[] {
  return [
    ...paddedToDomain([...withoutLines(puzzle, 1), ...withLinesMerged(puzzle)], domain),
    ...withoutTiles(puzzle, 1),
  ];
}
