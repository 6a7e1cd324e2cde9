// How `fix` works on the puzzle.

import type { Scope } from "../../../generators/boards/exhaustive.ts";
import { sliceUp } from "../../../generators/boards/exhaustive.ts";
import { fitted } from "../../../generators/boards/fit.ts";
import { laidOut, SCATTERED, STARTING_LAYOUTS } from "../../../generators/boards/worst-cases/layout.ts";
import type { Mending } from "../../../harness/mend/mending.ts";
import { batchOf, needIn } from "../../../harness/model/batch.ts";
import { spread } from "../../../harness/model/input.ts";
import type { Trial } from "../../../harness/search/trial.ts";
import { phrase } from "../../../words/phrase.ts";
import type { Input, Puzzle } from "../puzzle/board.ts";
import { countQueries } from "../puzzle/board.ts";
import { isSized } from "../puzzle/domain.ts";
import type { Rules } from "../puzzle/rules.ts";
import { BOUNDS, isSmall, rulesIn } from "../puzzle/rules.ts";
import { largestBoard } from "../puzzle/size.ts";
import { workOf } from "../run/batches.ts";
import type { BoardStage } from "../search/stages.ts";
import { stagesOf, widerStages } from "../search/stages.ts";
import { suiteFor } from "../test-data/suite.ts";
import { asBoardCode } from "./board-code.ts";
import { touchesMarks } from "./marks.ts";
import { editsOf } from "./mutators.ts";
import { screeningInputsOf } from "./screening-inputs.ts";
import { turnsTables } from "./turns-table.ts";
import { widths } from "./widths.ts";

const CASE_QUERIES = 600;
const OPEN_SIDES = [25, 100, 400];
/** A patch is checked on every board within this. */
const SMALL: Scope = { maxCells: 8, maxTiles: 8, kinds: 1 };

/** A share of each of the suite's cases that has only small boards. */
function smallCases(rules: Rules): Input {
  // Take the suite for the whole domain, as a narrower one would drop every case with a single board outside it.
  const whole = { ...rules, ask: undefined, rows: undefined, cols: undefined };
  const shares = suiteFor(whole, false)
    .filter(({ input }) => isSmall(largestBoard(input), whole))
    .flatMap(({ input }) => spread(input, Math.ceil((input.length * CASE_QUERIES) / countQueries(input))));
  return fitted(shares, rules);
}

function* patchStages(trial: Trial<Puzzle>): Iterable<BoardStage> {
  yield {
    title: phrase.tried.everyBoard(SMALL.maxCells),
    work: Array.from(sliceUp({ ...SMALL, domain: rulesIn(trial.problem) }, 5000), (slices) => ({
      type: "exhaustive",
      slices,
    })),
  };
  yield* widerStages(trial);
}

export function mendingUnder(rules: Rules): Mending<Puzzle> {
  const suite = smallCases(rules);
  return {
    editsOf: (code, { batch }) => editsOf(code, needIn(batch)),
    speedUps: (code) => [...turnsTables(asBoardCode(code))].map((edit) => ({ ...edit, lines: [] })),
    enlargements: (code) =>
      [...widths(asBoardCode(code), "size")]
        .filter(({ changes }) => changes.length > 0)
        .map((edit) => ({ ...edit, lines: [] }))
        .sort((a, b) => a.cost - b.cost),
    touchesSpeed: (code, edit) => touchesMarks(asBoardCode(code), edit),
    small: ({ problem }) => [() => batchOf(problem, suite)],
    screeningInputs: (judge, { batch }) => screeningInputsOf(judge, batch.input(), suite),
    timingInputs: () =>
      OPEN_SIDES.map((side) => fitted([laidOut({ ...SCATTERED, scatter: 0 }, side, 1, rules)], rules)).filter(
        ({ length }) => length > 0,
      ),
    fullSize: (session) =>
      STARTING_LAYOUTS.map((layout) => workOf({ type: "layout", layout, side: BOUNDS.rows, queries: 1 }, { session })),
    stages: (trial) => stagesOf(trial, patchStages),
    describeCheck(queries, seed, ranLarge) {
      const tested = phrase.mend.tested(queries, seed);
      return isSized(rules) || ranLarge === undefined
        ? tested
        : phrase.mend.testedWith(tested, SMALL.maxCells, ranLarge);
    },
    describeAdded: ({ verdict, message }, [{ board }]) => phrase.mend.adds(verdict, board.rows, board.cols, message),
  };
}
