// Replays a model's search step by step, and finds the step at which it goes wrong.
import type { Runnable } from "../../../solvers/run-built-in.ts";
import { DOWN, LEFT, LETTERS, RIGHT, UP } from "../../../solvers/search/directions.ts";
import { type TracedStep, Tracer } from "../../../solvers/search/tracer.ts";
import { type Board, type Cell, cellAt, EMPTY, type Input, kindAt, sameCell } from "../puzzle/board.ts";
import type { Rules } from "../puzzle/rules.ts";
import { upToQuery } from "../puzzle/select.ts";
import type { Trace } from "../report.ts";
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

/** The indexes of the steps from the start to step `last`. Empty for a line scan, which records no parents. */
function stepsTo(last: number, steps: readonly TracedStep[], start: Cell): number[] {
  const chain: number[] = [];
  for (let at = last; at >= 0; at = steps[at].parent) chain.unshift(at);
  const first = steps[chain[0]];
  return first && Math.abs(first.row - start.row) + Math.abs(first.col - start.col) === 1 ? chain : [];
}

function routeOf(chain: readonly number[], steps: readonly TracedStep[], start: Cell): Cell[] {
  return chain.length > 0 ? [start, ...chain.map((at) => ({ row: steps[at].row, col: steps[at].col }))] : [];
}

/** The first step of the right path that the search refused, and the route that had been there before it. */
function whereRefused(
  steps: readonly TracedStep[],
  path: readonly Cell[],
  start: Cell,
): Pick<Trace, "wrongStep" | "collision"> {
  for (const wanted of stepsAlong(path)) {
    const isWanted = (step: TracedStep): boolean =>
      sameCell(step, wanted) && step.direction === wanted.direction && step.turns <= wanted.turns;
    if (steps.some((step) => !step.refusal && isWanted(step))) continue;
    const wrongStep = steps.findIndex(isWanted);
    if (wrongStep < 0) return {};
    const earlier = steps.slice(0, wrongStep).filter((step) => !step.refusal && sameCell(step, wanted));
    const first = earlier.find((step) => step.direction === wanted.direction) ?? earlier[0];
    if (!first || steps[wrongStep].refusal !== "marked") return { wrongStep };
    const rival = routeOf(stepsTo(steps.indexOf(first), steps, start), steps, start);
    const cell = { row: wanted.row, col: wanted.col };
    return { wrongStep, collision: { cell, rival, rivalTurns: first.turns, rightTurns: wanted.turns } };
  }
  return {};
}

/** The route behind a wrong YES, and its first step that breaks a rule. */
function whereRuleBroken(
  { steps, settledBy }: Tracer,
  board: Board,
  start: Cell,
  rules: Rules,
): Pick<Trace, "route" | "faultyStep"> {
  const chain = stepsTo(settledBy, steps, start);
  const faultyStep = chain.find((at) => {
    const kind = kindAt(board, steps[at]);
    return steps[at].turns > rules.turns || (kind === undefined ? !rules.border : kind !== EMPTY && at !== settledBy);
  });
  return faultyStep === undefined ? {} : { route: routeOf(chain, steps, start), faultyStep };
}

function endingOf({ linked, settledBy }: Tracer): Trace["ending"] {
  if (linked === undefined) return undefined;
  return linked ? "found" : settledBy >= 0 ? "gave-up" : "exhausted";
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
  const { steps, cutShort, settledBy } = tracer;
  if (steps.length === 0) return undefined;
  const { board, starts } = asked[asked.length - 1];
  const [start, ending] = [cellAt(board, starts[starts.length - 1]), endingOf(tracer)];
  const lost = path && (ending === "gave-up" ? { faultyStep: settledBy } : whereRefused(steps, path, start));
  return {
    steps: steps.map(({ row, col, direction, turns, refusal }) => ({
      row,
      col,
      direction: LETTERS[direction],
      turns,
      taken: !refusal,
      refusal,
    })),
    cutShort,
    ending,
    ...(lost ?? whereRuleBroken(tracer, board, start, rules)),
  };
}
