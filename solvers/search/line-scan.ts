import { EMPTY } from "../../problems/lianliankan/puzzle/board.ts";
import type { Program, Setup } from "../built-in.ts";
import { DOWN, LEFT, RIGHT, UP } from "./directions.ts";
import { Search } from "./search.ts";

interface ScanRule {
  /** Whether to try this row, or column, as the middle leg. By default, yes. */
  tries?(search: Search, axis: "row" | "column", line: number): boolean;
  readonly ignoresCorners?: boolean;
}

/** Tries each row and each column as the middle one of three legs. With no rule given, it is right for two turns. */
export function lineScan(setup: Setup, rule: ScanRule = {}): Program {
  const { meter, tracer } = setup;
  const search = new Search(setup);

  const legIsClear = (from: number, to: number, turns: number): boolean => {
    const { cols, cells } = search.field;
    const across = search.rowOf(from) === search.rowOf(to);
    const stride = (across ? 1 : cols) * Math.sign(to - from);
    const direction = across ? (to > from ? RIGHT : LEFT) : to > from ? DOWN : UP;
    for (let cell = from; cell !== to; ) {
      meter.step();
      cell += stride;
      const free = cells[cell] === EMPTY || cell === search.goal || cell === search.start;
      const taken = free || (cell === to && rule.ignoresCorners === true);
      tracer?.consider(search.onBoard(cell), direction, turns, taken ? undefined : "tile");
      if (!taken) return false;
    }
    return true;
  };

  const clearThrough = (first: number, second: number): boolean =>
    legIsClear(search.start, first, 0) && legIsClear(first, second, 1) && legIsClear(second, search.goal, 2);

  return search.program(() => {
    const { start, goal, field } = search;
    for (let row = 0; row < field.rows; row++) {
      if (rule.tries?.(search, "row", row) === false) continue;
      if (clearThrough(row * field.cols + search.colOf(start), row * field.cols + search.colOf(goal))) return true;
    }
    for (let col = 0; col < field.cols; col++) {
      if (rule.tries?.(search, "column", col) === false) continue;
      if (clearThrough(start - search.colOf(start) + col, goal - search.colOf(goal) + col)) return true;
    }
    return false;
  });
}
