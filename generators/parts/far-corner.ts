import { EMPTY, filledBoard, type Puzzle, puzzleOf, type Query } from "../../puzzle/board.ts";
import type { Rules } from "../../puzzle/rules.ts";
import type { Shape } from "../generator.ts";
import { plainKinds } from "./scatter.ts";

/**
 * A solid board with a gap at the end, if it is one line, and otherwise an L-shaped corridor
 * through its far corner. The searches are easy, so that only the board's size can make one go
 * wrong. No corridor runs straight from end to end, as some right searches are cubic on that.
 */
export function farCorner({ rows, cols }: Shape, rules: Rules): Puzzle | undefined {
  const last = rows * cols - 1;
  if (last < 3) return undefined;
  const board = filledBoard(rows, cols, plainKinds(rules, 2));
  const isLine = rows === 1 || cols === 1;
  const [first, second] = isLine ? [last - 2, last] : [(rows - 1) * cols, cols - 1];
  board.cells.fill(EMPTY, first);
  if (!isLine) for (let row = 0; row < rows; row++) board.cells[row * cols + second] = EMPTY;
  for (const end of [0, first, second]) board.cells[end] = 1;
  const insideCorner = isLine ? last - 3 : last - cols - 1;
  const pairs: Query[] = [
    [first, second],
    [0, second],
    [insideCorner, Math.max(0, insideCorner - 1)],
  ];
  const bothWays = pairs.flatMap(([start, goal]): Query[] =>
    start === goal
      ? []
      : [
          [start, goal],
          [goal, start],
        ],
  );
  return puzzleOf(board, bothWays);
}
