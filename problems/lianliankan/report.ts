// The fields that the puzzle adds to a report, and their check when a stored report is read back.

import * as v from "valibot";
import type { Finding, Report } from "../../harness/model/report.ts";
import { requireShape } from "../../harness/store/stored.ts";
import { phrase } from "../../words/phrase.ts";
import type { Input } from "./puzzle/board.ts";
import type { BadPath } from "./puzzle/path.ts";
import type { Rules } from "./puzzle/rules.ts";
import { readInput } from "./puzzle/text/read.ts";
import { readWholeInput } from "./puzzle/text/read-whole.ts";

const cell = v.object({ row: v.number(), col: v.number() });
const cells = v.array(cell);
const range = v.pipe(v.tuple([v.number(), v.number()]), v.readonly());

export const RULES_SCHEMA = v.object({
  turns: v.number(),
  border: v.boolean(),
  sameCell: v.picklist(["yes", "no", "either"]),
  maxTile: v.number(),
  ask: v.optional(v.literal("pairs")),
  rows: v.optional(range),
  cols: v.optional(range),
});

const trace = v.object({
  steps: v.array(
    v.object({
      ...cell.entries,
      /** U, R, D or L. */
      direction: v.string(),
      turns: v.number(),
      taken: v.boolean(),
      refusal: v.optional(v.picklist(["marked", "turns", "off-course", "tile", "rule"])),
    }),
  ),
  cutShort: v.boolean(),
  /** The step at which the right path was refused. */
  wrongStep: v.optional(v.number()),
  /** Where the search lost the right path, and the route that got there first, cell by cell from the start. */
  collision: v.optional(v.object({ cell, rival: cells, rivalTurns: v.number(), rightTurns: v.number() })),
  /** `gave-up` means that reaching the goal with too many turns made the search answer NO. */
  ending: v.optional(v.picklist(["found", "gave-up", "exhausted"])),
  /** The route behind a wrong YES, cell by cell from the start. */
  route: v.optional(cells),
  /** The first step of that route that breaks a rule, or the arrival at which the search gave up. */
  faultyStep: v.optional(v.number()),
});

const inFinding = v.object({
  /** The query to look at, counted from 0 through the whole input, and its path if it has one. */
  focus: v.optional(v.object({ query: v.number(), path: v.optional(cells) })),
  trace: v.optional(trace),
});

const scene = v.object({
  rows: v.array(v.number()),
  cols: v.array(v.number()),
  grid: v.array(v.string()),
  start: cell,
  goal: cell,
  path: v.optional(cells),
});

const inReport = v.object({
  rules: RULES_SCHEMA,
  results: v.array(v.object({ findings: v.array(inFinding), failedQueries: v.optional(v.record(v.string(), scene)) })),
});

export type Trace = v.InferOutput<typeof trace>;
export type SearchStep = Trace["steps"][number];
export type BoardFinding = Finding &
  v.InferOutput<typeof inFinding> & {
    /** The path that a game's function returned for the query in focus, if it breaks a rule. */
    badPath?: BadPath;
  };

let latest: { text: string; input: Input } | undefined;

/** Several parts of a report ask for one finding's input in a row, and a large one is slow to read. */
export function inputOf({ input: text }: Pick<Finding, "input">): Input {
  if (latest?.text !== text) latest = { text, input: readInput(text) };
  return latest.input;
}

/** Checks the puzzle's own fields in a report that was read back, and gives its rules. */
export function requireBoards(path: string, report: Report): Rules {
  // Reports draw each input, so one that cannot be read is named here, with its file.
  for (const { solver, findings } of report.results)
    for (const { input } of findings) readWholeInput([input], phrase.boardError.inputInReport(path, solver));
  return requireShape(path, "report", inReport, report).rules;
}
