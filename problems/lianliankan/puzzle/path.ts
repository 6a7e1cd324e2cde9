// Checks a path that a solver gives against the rules.
import { type Board, type Cell, cellAt, kindAt, type Query, sameCell } from "./board.ts";
import type { Rules } from "./rules.ts";

/** `list`: it is a list of cells. `reach`: it goes no further out than the lane around the board. */
export type PathRule = "list" | "ends" | "straight" | "border" | "reach" | "empty" | "turns";

export interface BadPath {
  /** The first rule that it breaks, in the order above. */
  readonly rule: PathRule;
  /** The path as it was given. */
  readonly cells: readonly Cell[];
  /** Where it breaks the rule. */
  readonly cell?: Cell;
}

export function isStraight(from: Cell, to: Cell): boolean {
  return from.row === to.row || from.col === to.col;
}

/** Every cell of a path whose legs are straight, with none twice in a row. */
function walk(cells: readonly Cell[]): Cell[] {
  const steps = [cells[0]];
  for (const to of cells) {
    for (let at = steps[steps.length - 1]; !sameCell(at, to); steps.push(at))
      at = { row: at.row + Math.sign(to.row - at.row), col: at.col + Math.sign(to.col - at.col) };
  }
  return steps;
}

/** The cell of the first turn over the limit. Reversing counts as two turns. */
function turnTooMany(steps: readonly Cell[], allowed: number): Cell | undefined {
  let turns = 0;
  return steps.slice(1, -1).find((_, before) => {
    const [from, to] = [steps[before], steps[before + 2]];
    turns += sameCell(from, to) ? 2 : Number(!isStraight(from, to));
    return turns > allowed;
  });
}

function wrongEnd(cells: readonly Cell[], start: Cell, goal: Cell): Cell | undefined {
  const [first, last] = [cells[0], cells[cells.length - 1]];
  if (sameCell(first, start)) return sameCell(last, goal) ? undefined : last;
  if (sameCell(first, goal)) return sameCell(last, start) ? undefined : last;
  return first;
}

/** A path may list its corners alone or every cell, may repeat a cell, and may run from either end. */
export function checkPath(
  board: Board,
  [start, goal]: Query,
  cells: readonly Cell[],
  { turns, border }: Pick<Rules, "turns" | "border">,
): BadPath | undefined {
  const breaks = (rule: PathRule, cell: Cell | undefined): BadPath | undefined => cell && { rule, cells, cell };
  const isBeyond = ({ row, col }: Cell): boolean => row < -1 || row > board.rows || col < -1 || col > board.cols;
  const outline =
    breaks("ends", wrongEnd(cells, cellAt(board, start), cellAt(board, goal))) ??
    breaks(
      "straight",
      cells.find((cell, at) => at > 0 && !isStraight(cells[at - 1], cell)),
    ) ??
    breaks(
      "border",
      cells.find((cell) => !border && kindAt(board, cell) === undefined),
    ) ??
    breaks("reach", cells.find(isBeyond));
  if (outline) return outline;
  const steps = walk(cells);
  return (
    breaks(
      "empty",
      steps.slice(1, -1).find((cell) => kindAt(board, cell)),
    ) ?? breaks("turns", turnTooMany(steps, turns))
  );
}
