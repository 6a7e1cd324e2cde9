import { copyOf, EMPTY, type Puzzle } from "../../../problems/lianliankan/puzzle/board.ts";
import { AXES, insertEmptyLine } from "../../../problems/lianliankan/puzzle/edits.ts";
import type { Random } from "../../random-source.ts";

/** A failure with a few lines added and cells toggled, which may then shrink to another shape. */
export function mutate(puzzle: Puzzle, random: Random): Puzzle {
  let mutant = puzzle;
  for (let lines = random.below(4); lines > 0; lines--) {
    const axis = random.pick(AXES);
    mutant = insertEmptyLine(mutant, axis, random.between(0, mutant.board[axis]));
  }
  const cells = copyOf(mutant.board).cells;
  for (let changes = random.below(4); changes > 0; changes--) {
    const cell = random.below(cells.length);
    if (cell !== mutant.starts[0] && cell !== mutant.goals[0]) cells[cell] = cells[cell] === EMPTY ? 1 : EMPTY;
  }
  return { ...mutant, board: { ...mutant.board, cells } };
}
