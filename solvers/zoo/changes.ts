// Small changes to the right search, which several faults share.
import type { Board } from "../../problems/lianliankan/puzzle/board.ts";
import type { Rules } from "../../problems/lianliankan/puzzle/rules.ts";
import type { Program, Setup } from "../built-in.ts";
import { reference } from "../reference.ts";
import { breadthFirst } from "../search/breadth-first.ts";
import { fewestTurnsForEachState, type StepRule } from "../search/step-rule.ts";

/** The reference is far faster on large boards, but only a search that goes cell by cell can be traced. */
export function rightSearch(setup: Setup): Program {
  return setup.tracer ? breadthFirst(setup) : reference.start(setup);
}

export function underRules(setup: Setup, change: Partial<Rules>): Setup {
  return { ...setup, rules: { ...setup.rules, ...change } };
}

/** The right search, except that it takes only the steps that `allows` lets through. */
export function onlyStepping(setup: Setup, allows: StepRule["admits"]): Program {
  return breadthFirst(setup, {
    admits: (search, target, direction, turns, from) =>
      allows(search, target, direction, turns, from) &&
      fewestTurnsForEachState.admits(search, target, direction, turns, from),
  });
}

/** The right search, on each board as `see` changes it. */
export function onChangedBoard(setup: Setup, see: (board: Board) => Board): Program {
  const search = rightSearch(setup);
  return (board) => search(see(board));
}

/** Whether a line joins two cells, whatever they hold. */
export function joinsAnyCells(setup: Setup): Program {
  const search = rightSearch(setup);
  return (board) => {
    const cells = board.cells.slice();
    const ask = search({ ...board, cells });
    return (start, goal) => {
      cells[start] = 1;
      cells[goal] = 1;
      const joined = ask(start, goal);
      cells[start] = board.cells[start];
      cells[goal] = board.cells[goal];
      return joined;
    };
  };
}

/** The right search on a copy of each board, which `after` may change once a query is answered. */
export function changingBoard(
  setup: Setup,
  after: (cells: Int32Array, start: number, goal: number, linked: boolean) => void,
): Program {
  const search = rightSearch(setup);
  return (board) => {
    const copy = { ...board, cells: board.cells.slice() };
    return (start, goal) => {
      const linked = search(copy)(start, goal);
      after(copy.cells, start, goal, linked);
      return linked;
    };
  };
}

/** A rule under which a cell is entered once, the start included. It is right when turns are not counted. */
export const visitOnce: StepRule = {
  begin: ({ marks, start }) => marks.set(start),
  admits: ({ marks, limit }, target, _direction, turns) => turns <= limit && marks.claim(target),
};
