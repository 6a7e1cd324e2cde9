import { COST, type Size } from "../../../harness/model/input.ts";
import { countCells, countQueries, type Input } from "./board.ts";
import { BOUNDS } from "./rules.ts";

/** An input costs its cells. A heavy one is a single board on which even a right program may be slow. */
export function measure(input: Input): Size {
  const [cases, queries, cost] = [input.length, countQueries(input), countCells(input)];
  const isHeavy = cases === 1 && (cost > COST.large || (queries === BOUNDS.queries && cost >= COST.small));
  return { cases, queries, cost, isHeavy };
}
