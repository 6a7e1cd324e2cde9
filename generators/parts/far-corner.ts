import { EMPTY, filledBoard, type Puzzle, puzzleOf, type Query } from "../../puzzle/board.ts";
import type { Rules } from "../../puzzle/rules.ts";
import type { Shape } from "../generator.ts";
import { plainKinds } from "./scatter.ts";

/**
 * A board that is solid but for a corridor along its last row and its last column. The searches
 * are short and easy, so that only the size of the board can make one go wrong.
 */
export function farCorner({ rows, cols }: Shape, rules: Rules): Puzzle | undefined {
  const last = rows * cols - 1;
  if (last < 2) return undefined;
  const board = filledBoard(rows, cols, plainKinds(rules, 2));
  const [bottomLeft, topRight] = [(rows - 1) * cols, cols - 1];
  board.cells.fill(EMPTY, bottomLeft);
  for (let row = 0; row < rows; row++) board.cells[row * cols + topRight] = EMPTY;
  for (const corner of [0, bottomLeft, topRight, last]) board.cells[corner] = 1;
  const pairs: Query[] = [
    [bottomLeft, last],
    [topRight, last],
    [bottomLeft, topRight],
    [0, last],
    [last - 1, last],
    [0, 1],
  ];
  const distinct = pairs.filter(([start, goal]) => start !== goal);
  return puzzleOf(board, [...distinct, ...distinct.map(([start, goal]): Query => [goal, start])]);
}
