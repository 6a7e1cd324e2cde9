// What to look at next, for a failure whose fault has no name.

import { isCostly, type Outcome, tokensOf } from "../../../harness/judge/outcome.ts";
import { type Batch, needIn } from "../../../harness/model/batch.ts";
import { phrase, type Text } from "../../../words/phrase.ts";
import { badPathOf, strayToken, symptomOf } from "../answers.ts";
import { type Board, EMPTY, type Input, type Puzzle } from "../puzzle/board.ts";
import { neighboursOf } from "../puzzle/edits.ts";
import { endsAt } from "../puzzle/ends.ts";
import { isLong } from "../puzzle/needs.ts";
import { largestBoard, sizeOf } from "../puzzle/size.ts";
import type { SlowBoard } from "../words/en/hint.ts";
import type { ChangeResults } from "./facts.ts";

const { hint } = phrase;

const CORRIDOR_WIDTH = 3;
/** Tiles for each row or column: above `lone` isolated ones a board is scattered, and above `all` it is walled. */
const TILES_PER_LINE = { lone: 0.05, all: 5 };
/** With this share of its cells taken, a board lets no search go far. */
const CROWDED = 0.25;

function largestIn(input: Input): Board {
  const most = largestBoard(input);
  return input[input.findLastIndex(({ board }) => board.cells.length === most)].board;
}

function classify(board: Board): SlowBoard {
  const { rows, cols, cells } = board;
  if (Math.min(rows, cols) <= CORRIDOR_WIDTH) return "thin";
  let [all, lone] = [0, 0];
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === EMPTY) continue;
    all++;
    if (neighboursOf(board, cell).every((next) => cells[next] === EMPTY)) lone++;
  }
  const lines = Math.max(rows, cols);
  // Long walls can take half of the cells, but leave no tile alone.
  if (lone > 2 + TILES_PER_LINE.lone * lines) return all > CROWDED * cells.length ? "crowded" : "scattered";
  return all > TILES_PER_LINE.all * lines ? "walled" : "open";
}

/** The program's time grows as the board's side to this `power`, which is null if unknown. */
export function slowHint(input: Input, power: number | null): Text {
  return hint.slow(classify(largestIn(input)), power);
}

/** The hint for a symptom that points at its own cause, such as a timeout or a stray word. */
function ofTrouble(outcome: Outcome<Puzzle>): Text | undefined {
  const bad = badPathOf(outcome);
  if (bad && outcome.batch.queries === 1) return hint.badPath(bad.rule);
  switch (outcome.trouble) {
    case "timeout":
      return isCostly(outcome) ? slowHint(outcome.batch.input(), null) : hint.hangs;
    case "memory":
      return isCostly(outcome) ? hint.queueGrows : hint.memory;
    case "flood":
      return hint.flood;
    case "letter-case":
      return hint.letterCase;
    case "changed-grid":
      return hint.changedGrid;
    case "not-boolean":
      return hint.notBoolean;
    case "bad-output": {
      const tokens = tokensOf(outcome.run);
      if (strayToken(tokens) !== undefined) return hint.strayWord;
      return tokens.length < outcome.expected.length ? hint.missingLines : hint.extraLines;
    }
    default:
      return undefined;
  }
}

function ofChanges(
  batch: Batch<Puzzle>,
  { alone, again, swapped, transposed, squared }: ChangeResults,
): Text | undefined {
  const input = batch.input();
  if (alone && isLong(input)) return hint.longInput(sizeOf(input).queries);
  if (alone) return input.length > 1 ? hint.earlierBoard : hint.earlierQuery;
  if (needIn(batch) === "size") return hint.size(largestIn(input).rows, largestIn(input).cols);
  if (again) return hint.firstQuery;
  if (squared) return hint.squared;
  if (swapped) return transposed ? hint.eitherWay : hint.swapped;
  return transposed ? hint.transposed : undefined;
}

function ofSymptom(outcome: Outcome<Puzzle>): Text {
  const { trouble, wrong, run, batch } = outcome;
  if (trouble && run.place) return hint.namedLine;
  if (trouble) return trouble === "threw" ? hint.threw : hint.crash;
  if (endsAt(batch.input(), wrong[0]) !== "pair") return hint.ends;
  return symptomOf(outcome) === "false-no" ? hint.falseNo : hint.falseYes;
}

export function hintFor(outcome: Outcome<Puzzle>, passes: ChangeResults): Text {
  const { run, batch } = outcome;
  if (run.ignoredInput)
    return run.ending === "finished" ? hint.ignoredInput : hint.beforeReading(ofTrouble(outcome) ?? ofSymptom(outcome));
  const input = batch.input();
  if (needIn(batch) === "values" && !isCostly(outcome)) return hint.kinds(sizeOf(input).highestKind);
  return ofTrouble(outcome) ?? ofChanges(batch, passes) ?? ofSymptom(outcome);
}
