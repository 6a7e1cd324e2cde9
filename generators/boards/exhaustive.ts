// Every board within some bounds, smallest first, cut into slices that any thread or shard can make.
import { filledBoard, type Puzzle, type Shape } from "../../problems/lianliankan/puzzle/board.ts";
import { allowsShape, type Domain, leastCells } from "../../problems/lianliankan/puzzle/domain.ts";
import { BOUNDS } from "../../problems/lianliankan/puzzle/rules.ts";
import { withinQueryBound } from "../../problems/lianliankan/puzzle/select.ts";

export interface Scope {
  readonly maxCells: number;
  readonly maxTiles: number;
  readonly kinds: number;
  /** The tile bound for boards of exactly `maxCells` cells, if it is lower. */
  readonly maxTilesAtMaxCells?: number;
  /** Whether to ask about every two cells, and not only every two tiles. */
  readonly anyEnds?: boolean;
  /**
   * Only the domain's shapes are made. Queries outside it are made too, but those that `ask` rejects are not counted.
   */
  readonly domain?: Domain;
}

/** All the boards of one shape with one number of tiles. */
interface Group extends Shape {
  readonly tiles: number;
  readonly kinds: number;
  readonly anyEnds: boolean;
}

/** The boards of a group from number `first` on. */
export interface Slice extends Group {
  readonly first: number;
  readonly boards: number;
}

function choose(from: number, taken: number): number {
  let ways = 1;
  for (let step = 1; step <= taken; step++) ways = (ways * (from - taken + step)) / step;
  return from < taken ? 0 : Math.round(ways);
}

function boardsIn({ rows, cols, tiles, kinds }: Group): number {
  return choose(rows * cols, tiles) * kinds ** tiles;
}

function queriesPerBoard({ rows, cols, tiles, anyEnds }: Group): number {
  const ends = anyEnds ? rows * cols : tiles;
  return ends * (ends - 1);
}

function shapesOf(cells: number): Shape[] {
  return Array.from({ length: Math.min(cells, BOUNDS.rows) }, (_, at) => ({
    rows: at + 1,
    cols: cells / (at + 1),
  })).filter(({ cols }) => Number.isInteger(cols) && cols <= BOUNDS.cols);
}

function* groupsIn({
  maxCells,
  maxTiles,
  maxTilesAtMaxCells = maxTiles,
  kinds,
  anyEnds = false,
  domain = {},
}: Scope): Generator<Group> {
  for (let cells = Math.max(2, leastCells(domain)); cells <= maxCells; cells++) {
    const mostTiles = Math.min(cells, cells === maxCells ? maxTilesAtMaxCells : maxTiles);
    const shapes = shapesOf(cells).filter((shape) => allowsShape(shape, domain));
    for (let tiles = anyEnds ? 0 : 2; tiles <= mostTiles && shapes.length > 0; tiles++)
      for (const shape of shapes) yield { ...shape, tiles, kinds, anyEnds };
  }
}

/** Counts no further than `cap`, as the true figure can be astronomical. */
export function queriesIn(scope: Scope, cap: number = Number.MAX_SAFE_INTEGER): number {
  let total = 0;
  for (const group of groupsIn(scope)) {
    total += (boardsIn(group) * queriesPerBoard(group)) / (scope.domain?.ask ? group.kinds : 1);
    if (total > cap) return Number.POSITIVE_INFINITY;
  }
  return total;
}

const CELLS_PER_BATCH = 1_000_000;

/** Batches that start small, so that an early failure is met early, and grow to about `queries` each. */
export function* sliceUp(scope: Scope, queries: number): Generator<Slice[]> {
  let batch: Slice[] = [];
  let target = Math.min(2000, queries);
  let filled = 0;
  for (const group of groupsIn(scope)) {
    const share = (): number => Math.max(queriesPerBoard(group) / target, (group.rows * group.cols) / CELLS_PER_BATCH);
    for (let first = 0, total = boardsIn(group); first < total; ) {
      const boards = Math.min(total - first, Math.ceil((1 - filled) / share()));
      batch.push({ ...group, first, boards });
      first += boards;
      filled += boards * share();
      if (filled < 0.999) continue;
      yield batch;
      [batch, filled, target] = [[], 0, Math.min(2 * target, queries)];
    }
  }
  if (batch.length > 0) yield batch;
}

/** The places of the tiles in layout number `rank`, in colexicographic order. */
function layoutAt(rank: number, tiles: number): number[] {
  const places = new Array<number>(tiles).fill(0);
  for (let tile = tiles - 1, rest = rank; tile >= 0; tile--) {
    let place = tile;
    while (choose(place + 1, tile + 1) <= rest) place++;
    places[tile] = place;
    rest -= choose(place, tile + 1);
  }
  return places;
}

function advance(places: number[]): void {
  let tile = 0;
  for (; tile < places.length - 1 && places[tile] + 1 === places[tile + 1]; tile++) places[tile] = tile;
  if (places.length > 0) places[tile]++;
}

export function boardsOf(slice: Slice): Puzzle[] {
  const { rows, cols, tiles, kinds, first } = slice;
  const colourings = kinds ** tiles;
  const places = layoutAt(Math.floor(first / colourings), tiles);
  const ends = slice.anyEnds ? Array.from({ length: rows * cols }, (_, cell) => cell) : places;
  const puzzles: Puzzle[] = [];
  for (let number = first; number < first + slice.boards; number++) {
    if (number > first && number % colourings === 0) advance(places);
    const board = filledBoard(rows, cols);
    for (let tile = 0, rest = number % colourings; tile < tiles; tile++, rest = Math.floor(rest / kinds)) {
      board.cells[places[tile]] = 1 + (rest % kinds);
    }
    const starts = new Array<number>(queriesPerBoard(slice));
    const goals = new Array<number>(starts.length);
    let at = 0;
    for (const start of ends) {
      for (const goal of ends) {
        if (start === goal) continue;
        starts[at] = start;
        goals[at++] = goal;
      }
    }
    for (const part of withinQueryBound({ board, starts, goals })) puzzles.push(part);
  }
  return puzzles;
}
