import type { Size } from "../../../harness/model/input.ts";
import { COST } from "../../../harness/model/input.ts";
import type { Input } from "./board.ts";
import { countCells, countQueries } from "./board.ts";
import { BOUNDS } from "./rules.ts";

/** A board's cost is its cells. One that is not small can make a right program slow with a full set of queries. */
export function measure(input: Input): Size {
  const [cases, queries, cost] = [input.length, countQueries(input), countCells(input)];
  const isHeavy = cases === 1 && (cost > COST.large || (queries === BOUNDS.queries && cost >= COST.small));
  return { cases, queries, cost, isHeavy };
}
