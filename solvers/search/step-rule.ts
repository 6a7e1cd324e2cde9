import { Marks } from "./marks.ts";
import type { Search } from "./search.ts";
import type { Refusal } from "./tracer.ts";

/** What tells one cell-by-cell search from another. `turns` is −1 at the start, so that the first step gives 0. */
export interface StepRule {
  /** Runs before each search, once the marks are cleared. */
  begin?(search: Search): void;
  /** Whether to try the steps out of a cell. By default, yes. */
  expands?(search: Search, cell: number, direction: number, turns: number): boolean;
  /** Whether to step from `from` into `target`, with `turns` turns made by then. It sets the marks. */
  admits(search: Search, target: number, direction: number, turns: number, from: number): boolean;
  /** Depth-first only: runs on backing out of a cell. */
  leaves?(search: Search, cell: number): void;
  /** What reaching the goal settles: an answer, or nothing yet. By default, yes if the turns are within the limit. */
  arrives?(search: Search, turns: number): boolean | undefined;
  /** Whether the marks of the last search stay. */
  keepsMarks?(): boolean;
  /** Breadth-first only: whether the entries that the last search left in the queue stay. */
  readonly keepsQueue?: boolean;
}

function withinLimit({ limit }: Search, turns: number): true | undefined {
  return turns <= limit ? true : undefined;
}

export type CompleteRule = StepRule & Required<Pick<StepRule, "arrives">>;

/** The rule with its defaults. Every result has the same fields, which keeps the searches' call sites fast. */
export function withDefaults({
  begin,
  expands,
  admits,
  leaves,
  arrives = withinLimit,
  keepsMarks,
  keepsQueue,
}: StepRule): CompleteRule {
  return { begin, expands, admits, leaves, arrives, keepsMarks, keepsQueue };
}

export function beginSearch(rule: CompleteRule, search: Search): void {
  if (!rule.keepsMarks?.()) search.marks.clear();
  rule.begin?.(search);
}

/** The marks are to blame for a refusal if the rule admits the same step without them. */
export function whyRefused({ admits }: StepRule, ...step: Parameters<StepRule["admits"]>): Refusal {
  const [search, target, direction, turns, from] = step;
  const marks = new Marks();
  marks.reserve(4 * search.field.cells.length);
  if (admits(Object.create(search, { marks: { value: marks } }), target, direction, turns, from)) return "marked";
  if (turns > search.limit) return "turns";
  return turns === search.limit && !search.headsForGoal(target, direction) ? "off-course" : "rule";
}

/** The correct rule: a state is entered again only with fewer turns, and the last turn must face the goal. */
export const fewestTurnsForEachState: StepRule = {
  admits(search, target, direction, turns) {
    if (turns > search.limit || (turns === search.limit && !search.headsForGoal(target, direction))) return false;
    if (turns >= search.marks.get(4 * target + direction)) return false;
    search.marks.set(4 * target + direction, turns);
    return true;
  },
};
