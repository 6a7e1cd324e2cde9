import { COST } from "../../../harness/model/input.ts";
import { halvings } from "../../../harness/shrink/chunks.ts";
import type { Pass } from "../../../harness/shrink/target.ts";
import { countCells, countQueries, EMPTY, type Input, mapKinds, type Puzzle, puzzleOf } from "../puzzle/board.ts";
import type { Domain } from "../puzzle/domain.ts";
import { isSmall } from "../puzzle/rules.ts";
import { longestSide, sizeOf } from "../puzzle/size.ts";
import { images } from "../puzzle/symmetry.ts";
import {
  halfAsWide,
  narrowedAndLengthened,
  paddedToDomain,
  stepsDown,
  widenedWithoutLines,
  withLinesMerged,
  withOneSlid,
  withoutLines,
  withoutTiles,
} from "./board-passes.ts";
import { onEachBoard } from "./each-board.ts";
import { lowerKinds, simplifyKinds } from "./kind-passes.ts";
import { blankEarlierBoards, dropBoards, dropQueries, joinCopies, repack, repeatOneQuery } from "./sequence-passes.ts";

const FEW_QUERIES = 3;
const ASKED_ENDS = 6;

/** Shrinks each mirror image too, as a program that misreads its input fails or passes by luck. */
function* reflectAndShrink(input: Input, domain: Domain): Iterable<Input> {
  if (input.length > 1 || countCells(input) > COST.trivial || sizeOf(input).highestKind <= 1) return;
  for (const image of images(input[0])) {
    yield* stepsDown(image, domain).map((puzzle) => [puzzle]);
    yield* simplifyKinds([image]);
  }
}

/** Moves one end of one query to another tile. */
function* withOneEndMoved(puzzle: Puzzle): Iterable<Puzzle> {
  const { board, starts, goals } = puzzle;
  for (const [cell, kind] of board.cells.entries()) {
    if (kind === EMPTY) continue;
    for (const at of starts.keys())
      yield* [
        { ...puzzle, starts: starts.with(at, cell) },
        { ...puzzle, goals: goals.with(at, cell) },
      ];
  }
}

/** Moves a tile or an end and then shrinks, for inputs of a few queries, which side-by-side shrinking does not take. */
function slideAndShrink(input: Input, domain: Domain): Iterable<Input> {
  if (countCells(input) > COST.tiny || countQueries(input) === 1 || countQueries(input) > FEW_QUERIES) return [];
  return onEachBoard((puzzle) =>
    [...withOneSlid(puzzle), ...withOneEndMoved(puzzle)].flatMap((moved) => stepsDown(moved, domain)),
  )(input);
}

/** Every pass that can apply to the input that `current` gives, in the order of their likely gain. */
export function* passesFor(current: () => Input, domain: Domain): Iterable<Pass<Puzzle>> {
  const onSmallBoards = (edits: (puzzle: Puzzle) => Iterable<Puzzle>): Pass<Puzzle> =>
    onEachBoard((puzzle) => (isSmall(puzzle.board.cells.length, domain) ? edits(puzzle) : []));
  yield* halvings(current().length - 1).map(dropBoards);
  yield repeatOneQuery;
  yield joinCopies;
  yield blankEarlierBoards;
  yield* halvings(countQueries(current()) - 1).map(dropQueries);
  yield repack;
  yield onEachBoard((puzzle) => paddedToDomain(halfAsWide(puzzle), domain));
  for (const length of halvings(longestSide(current()) - 1))
    yield onEachBoard((puzzle) => paddedToDomain(withoutLines(puzzle, length), domain));
  yield onSmallBoards((puzzle) => paddedToDomain(withLinesMerged(puzzle), domain));
  yield onEachBoard((puzzle) =>
    withoutTiles(puzzle, puzzle.board.cells.reduce((tiles, kind) => tiles + Math.sign(kind), 0) || 1),
  );
  for (const length of halvings(sizeOf(current()).tiles)) yield onEachBoard((puzzle) => withoutTiles(puzzle, length));
  yield onSmallBoards(withOneSlid);
  yield onEachBoard(narrowedAndLengthened);
  for (const length of halvings(longestSide(current()) - 1))
    yield onEachBoard((puzzle) => widenedWithoutLines(puzzle, length));
  yield simplifyKinds;
  yield* halvings(sizeOf(current()).highestKind - 1).map(lowerKinds);
  yield (input) => slideAndShrink(input, domain);
  yield (input) => reflectAndShrink(input, domain);
}

/** Inputs of one query, between any two tiles or ends of a small board or of a board that is one edit smaller. */
export function* withOtherQueries(input: Input, domain: Domain): Iterable<Input> {
  for (const puzzle of input.slice(-FEW_QUERIES).filter(({ board }) => board.cells.length <= 2 * COST.tiny)) {
    for (const { board, starts, goals } of [
      ...stepsDown(puzzle, domain),
      { ...puzzle, board: mapKinds(puzzle.board, () => 1) },
      puzzle,
    ]) {
      const tiles = [...board.cells.keys()].filter((cell) => board.cells[cell] !== EMPTY);
      const ends = [...new Set([...starts, ...goals, ...tiles])].slice(0, ASKED_ENDS);
      for (const start of ends) for (const goal of ends) yield [puzzleOf(board, [[start, goal]])];
    }
  }
}
