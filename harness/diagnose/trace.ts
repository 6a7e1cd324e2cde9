import { type Cell, cellAt, type Input } from "../../puzzle/board.ts";
import type { Rules } from "../../puzzle/rules.ts";
import { upToQuery } from "../../puzzle/select.ts";
import type { Runnable } from "../../solvers/run-built-in.ts";
import { DOWN, LEFT, LETTERS, RIGHT, UP } from "../../solvers/search/directions.ts";
import { type TracedStep, Tracer } from "../../solvers/search/tracer.ts";
import type { Trace } from "../model/report.ts";
import { replay } from "./model.ts";

type PathStep = Pick<TracedStep, "row" | "col" | "direction" | "turns">;

function stepsAlong(corners: readonly Cell[]): PathStep[] {
  return corners.slice(1).flatMap((to, turns) => {
    const from = corners[turns];
    const [down, right] = [Math.sign(to.row - from.row), Math.sign(to.col - from.col)];
    const direction = down === 0 ? (right > 0 ? RIGHT : LEFT) : down > 0 ? DOWN : UP;
    const length = Math.abs(to.row - from.row) + Math.abs(to.col - from.col);
    return Array.from({ length }, (_, at) => ({
      row: from.row + (at + 1) * down,
      col: from.col + (at + 1) * right,
      direction,
      turns,
    }));
  });
}

function sameCell(first: Cell, second: Cell): boolean {
  return first.row === second.row && first.col === second.col;
}

/** The first step of the right path that the search refused, and the route that had been there before it. */
function whereLost(
  steps: readonly TracedStep[],
  path: readonly Cell[],
  start: Cell,
): Pick<Trace, "wrongStep" | "collision"> {
  for (const wanted of stepsAlong(path)) {
    const isWanted = (step: TracedStep): boolean =>
      sameCell(step, wanted) && step.direction === wanted.direction && step.turns <= wanted.turns;
    if (steps.some((step) => step.taken && isWanted(step))) continue;
    const wrongStep = steps.findIndex(isWanted);
    if (wrongStep < 0) return {};
    const earlier = steps.slice(0, wrongStep).filter((step) => step.taken && sameCell(step, wanted));
    const first = earlier.find((step) => step.direction === wanted.direction) ?? earlier[0];
    if (!first) return { wrongStep };
    const rival: Cell[] = [];
    for (let step = first; step; step = steps[step.parent]) rival.unshift({ row: step.row, col: step.col });
    // A search by whole lines records no parents, and then only the cell is known.
    const joined = Math.abs(rival[0].row - start.row) + Math.abs(rival[0].col - start.col) === 1;
    const cell = { row: wanted.row, col: wanted.col };
    return {
      wrongStep,
      collision: { cell, rival: joined ? [start, ...rival] : [], rivalTurns: first.turns, rightTurns: wanted.turns },
    };
  }
  return {};
}

/** How the model searches for one query of the input. */
export function traceOf(
  model: Runnable,
  input: Input,
  position: number,
  path: readonly Cell[] | undefined,
  rules: Rules,
): Trace | undefined {
  const tracer = new Tracer();
  const asked = upToQuery(input, position);
  replay({ start: model.start, remembers: true }, asked, rules, tracer);
  const { steps, cutShort } = tracer;
  if (steps.length === 0) return undefined;
  const { board, starts } = asked[asked.length - 1];
  return {
    steps: steps.map(({ row, col, direction, turns, taken }) => ({
      row,
      col,
      direction: LETTERS[direction],
      turns,
      taken,
    })),
    cutShort,
    ...(path ? whereLost(steps, path, cellAt(board, starts[starts.length - 1])) : {}),
  };
}
