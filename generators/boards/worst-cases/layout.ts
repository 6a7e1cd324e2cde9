// The space in which the slowest input is searched for. A layout means the same at every size.
import { EMPTY, type Puzzle } from "../../../problems/lianliankan/puzzle/board.ts";
import { BOUNDS, type Rules } from "../../../problems/lianliankan/puzzle/rules.ts";
import { repeatLastQuery } from "../../../problems/lianliankan/puzzle/select.ts";
import { flip, mirror, transpose } from "../../../problems/lianliankan/puzzle/symmetry.ts";
import { Random } from "../../random-source.ts";
import { WORST_CASES } from "../registry.ts";
import { longCorridor } from "./long-corridor.ts";

export interface Layout {
  /** The worst case that lays the walls and the goal. */
  readonly walls: string;
  /** The start's row and column as shares of the board, if it is moved. */
  readonly start?: readonly [number, number];
  /** Scattered tiles for each row. A fixed number blocks the same share of the lines at any size. */
  readonly scatter: number;
  readonly seed: number;
  /** Which of the 8 symmetries. */
  readonly symmetry: number;
}

const PLAIN = { scatter: 0, seed: 0, symmetry: 0 };

export const SCATTERED: Layout = { ...PLAIN, walls: "centre-start", scatter: 0.3 };

export const STARTING_LAYOUTS: readonly Layout[] = [
  ...WORST_CASES.map(({ name }) => ({ ...PLAIN, walls: name })),
  SCATTERED,
];

/** A search is cubic on these only in an orientation that depends on its direction order, so all are tried. */
export const TURNED_LAYOUTS: readonly Layout[] = ["open-field", "shadowed-start"].flatMap((walls) =>
  [1, 2, 3, 4, 5, 6, 7].map((symmetry) => ({ ...PLAIN, walls, symmetry })),
);

const PLACES = [0, 0.02, 0.25, 0.5, 0.75, 0.98, 1];
const SCATTERS = [0, 0.1, 0.2, 0.3, 0.5, 1, 3, 10];

export function isThin({ walls }: Layout): boolean {
  return walls === longCorridor.name;
}

/** The layout with one choice drawn again. */
export function varied(layout: Layout, random: Random): Layout {
  const changes: Partial<Layout>[] = [
    { walls: random.pick(WORST_CASES).name },
    { start: [random.pick(PLACES), random.pick(PLACES)] },
    { scatter: random.pick(SCATTERS), seed: random.below(1000) },
    { symmetry: random.below(8) },
  ];
  return { ...layout, ...random.pick(changes) };
}

/** A board with at most `side` rows and columns, whose one query is asked so many times. */
export function laidOut(layout: Layout, side: number, queries: number, rules: Rules): Puzzle {
  const { walls, start: place, scatter, seed, symmetry } = layout;
  const turned = (symmetry & 4) !== 0;
  const [height, width] = [side, Math.min(side, BOUNDS.cols)];
  const [rows, fullCols] = turned ? [width, height] : [height, width];
  const cols = isThin(layout) ? 1 : fullCols;
  const random = new Random("layout", seed);
  const made = WORST_CASES.find(({ name }) => name === walls)?.make(random, { rows, cols }, rules, 0);
  if (!made) throw new Error(`${walls} makes no board of ${rows}×${cols}`);
  const { cells } = made.board;
  const at = (row: number, col: number): number => Math.round(row * (rows - 1)) * cols + Math.round(col * (cols - 1));
  let [start] = made.starts;
  if (place && cells[at(...place)] === EMPTY) {
    cells[start] = EMPTY;
    start = at(...place);
    cells[start] = 1;
  }
  for (let left = isThin(layout) ? 0 : scatter * rows; left >= 1; left--)
    cells[at(random.fraction(), random.fraction())] = 1;
  const puzzle = repeatLastQuery({ ...made, starts: [start], goals: [made.goals[0]] }, queries);
  return [flip, mirror, transpose].reduce(
    (image, change, bit) => (symmetry & (1 << bit) ? change(image) : image),
    puzzle,
  );
}
