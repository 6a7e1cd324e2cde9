// The inputs that a solver is meant for. A game asks for less than the statement allows.
import {
  type Board,
  holdsPair,
  type Input,
  type Puzzle,
  puzzleOf,
  type Query,
  queriesOf,
  type Shape,
} from "./board.ts";

export type Range = readonly [least: number, most: number];

/** A field that is absent sets no bound. */
export interface Domain {
  /** Only two distinct tiles of one kind are asked about. */
  readonly ask?: "pairs";
  readonly rows?: Range;
  readonly cols?: Range;
  readonly where?: (board: Board, query: Query) => boolean;
}

const ANY_SIDE: Range = [1, Number.POSITIVE_INFINITY];

export function isSized({ rows, cols }: Domain): boolean {
  return rows !== undefined || cols !== undefined;
}

export function isNarrowed(domain: Domain): boolean {
  return isSized(domain) || domain.ask !== undefined || domain.where !== undefined;
}

export function leastShape({ rows = ANY_SIDE, cols = ANY_SIDE }: Domain): Shape {
  return { rows: rows[0], cols: cols[0] };
}

export function leastCells(domain: Domain): number {
  const { rows, cols } = leastShape(domain);
  return rows * cols;
}

export function nearestShape(shape: Shape, { rows = ANY_SIDE, cols = ANY_SIDE }: Domain): Shape {
  const clamp = (side: number, [least, most]: Range): number => Math.min(most, Math.max(least, side));
  return { rows: clamp(shape.rows, rows), cols: clamp(shape.cols, cols) };
}

export function allowsShape(shape: Shape, domain: Domain): boolean {
  const { rows, cols } = nearestShape(shape, domain);
  return rows === shape.rows && cols === shape.cols;
}

function isAsked(board: Board, query: Query, { ask, where }: Domain): boolean {
  const [start, goal] = query;
  return (!ask || (start !== goal && holdsPair(board, start, goal))) && (!where || where(board, query));
}

export function isInDomain(puzzle: Puzzle, domain: Domain): boolean {
  const { board } = puzzle;
  return (
    !isNarrowed(domain) ||
    (allowsShape(board, domain) && queriesOf(puzzle).every((query) => isAsked(board, query, domain)))
  );
}

/** Without the boards and queries that lie outside the domain. A puzzle that loses nothing stays the same object. */
export function partInDomain(input: Input, domain: Domain): Input {
  if (!isNarrowed(domain)) return input;
  return input.flatMap((puzzle) => {
    const { board, starts } = puzzle;
    const asked = allowsShape(board, domain) ? queriesOf(puzzle).filter((query) => isAsked(board, query, domain)) : [];
    if (asked.length === 0) return [];
    return asked.length === starts.length ? puzzle : puzzleOf(board, asked);
  });
}
