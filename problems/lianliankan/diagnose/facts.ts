// Reruns a failure with small changes to its input, to see which make it vanish. This needs no named fault.

import { fitted } from "../../../generators/boards/fit.ts";
import type { Judge } from "../../../harness/judge/judge.ts";
import { suspectsIn } from "../../../harness/judge/judgement.ts";
import { isCostly, type Outcome, outOfResources } from "../../../harness/judge/outcome.ts";
import { patienceFor } from "../../../harness/judge/timeouts.ts";
import { needIn } from "../../../harness/model/batch.ts";
import type { Finding } from "../../../harness/model/report.ts";
import { phrase } from "../../../words/phrase.ts";
import { symptomOf } from "../answers.ts";
import { copyOf, holdsPair, type Input, type Puzzle } from "../puzzle/board.ts";
import { isWithinBounds } from "../puzzle/bounds.ts";
import { insertEmptyLine } from "../puzzle/edits.ts";
import { renumbered } from "../puzzle/kinds.ts";
import { hasWideKinds, isBig, isLong } from "../puzzle/needs.ts";
import { LONGEST_INPUT, type Rules } from "../puzzle/rules.ts";
import { queryAlone } from "../puzzle/select.ts";
import { longestSide, sizeOf, textLength } from "../puzzle/size.ts";
import { sketch } from "../puzzle/sketch.ts";
import { swapEnds, transpose } from "../puzzle/symmetry.ts";

type Change = "paired" | "renumbered" | "alone" | "again" | "swapped" | "transposed" | "squared";

/** Whether the program passes after each change that could be tried. */
export type ChangeResults = Partial<Record<Change, boolean>>;

/** Pads the board to a square. The new cells hold tiles, so that no new path opens. */
function squared(puzzle: Puzzle): Puzzle {
  const { rows, cols } = puzzle.board;
  if (rows === cols) return puzzle;
  const wider = rows < cols ? insertEmptyLine(puzzle, "rows", rows) : insertEmptyLine(puzzle, "cols", cols);
  const { cells, cols: across } = wider.board;
  for (const index of cells.keys()) if (index >= rows * across || index % across >= cols) cells[index] = 1;
  return squared(wider);
}

/** Puts a tile of kind 1 at both ends of each query. */
function withPairs(puzzle: Puzzle): Puzzle {
  const board = copyOf(puzzle.board);
  for (const end of [...puzzle.starts, ...puzzle.goals]) board.cells[end] = 1;
  return { ...puzzle, board };
}

function asksOnlyPairs(input: Input): boolean {
  return input.every(({ board, starts, goals }) => starts.every((start, at) => holdsPair(board, start, goals[at])));
}

function changesOf(failure: Outcome<Puzzle>, rules: Rules): [Change, Input | false][] {
  const input = failure.batch.input();
  const { queries } = failure.batch;
  const need = needIn(failure.batch);
  const paired: [Change, Input | false] = ["paired", !asksOnlyPairs(input) && input.map(withPairs)];
  // Each rerun of a hang is likely to hang too, so only the one change that gives a caveat is tried.
  if (outOfResources(failure)) return isCostly(failure) ? [] : [paired];
  const isOblong = need === "plain" && input[0].board.rows !== input[0].board.cols;
  return [
    paired,
    ["renumbered", need === "values" && renumbered(input)],
    ["alone", queries > 1 && queryAlone(input, failure.wrong[0] ?? queries - 1)],
    ["again", queries === 1 && [...input, ...input]],
    ["swapped", input.map(swapEnds)],
    ["transposed", input.map(transpose)],
    ["squared", isOblong && !rules.border && input.map(squared)],
  ];
}

export async function tryChanges(judge: Judge<Puzzle>, failure: Outcome<Puzzle>, rules: Rules): Promise<ChangeResults> {
  const passes: ChangeResults = {};
  for (const [change, changed] of changesOf(failure, rules)) {
    if (!changed || !isWithinBounds(changed, rules) || textLength(changed) > LONGEST_INPUT.bytes) continue;
    const judgement = await judge.decide(changed, patienceFor(failure));
    const [outcome] = suspectsIn(judgement);
    if (judgement.status === "unchecked" || (outcome && outOfResources(outcome))) continue;
    if (change !== "again") passes[change] = !outcome;
    // Only a single run that answered both copies says anything about the second answer.
    else if (judgement.parts[0].compared === 2) passes.again = !outcome?.wrong.includes(1);
  }
  return passes;
}

export function factsOf(
  input: Input,
  { paired, ...passes }: ChangeResults,
  rules: Rules,
): Pick<Finding, "facts" | "caveats"> {
  const { queries, highestKind } = sizeOf(input);
  const caveats = [
    hasWideKinds(input) ? phrase.caveat.wideKind(highestKind) : [],
    isBig(input, rules) ? phrase.caveat.longSide(longestSide(input)) : [],
    isLong(input) ? phrase.caveat.longInput(queries, input.length) : [],
    paired ? phrase.caveat.notAPair : [],
  ].flat();
  const probes = Object.entries(passes).map(([change, passed]) =>
    phrase.evidence[change as keyof typeof passes](passed),
  );
  return { facts: [...caveats, ...probes], caveats: caveats.length };
}

const WALLED_IN = "3 3 3 3 3 / 3 1 3 1 3 / 3 0 3 2 0";
const PLAINEST = {
  "false-yes": sketch(WALLED_IN, "2 2 2 4", "3 2 3 5", "1 1 3 4"),
  "false-no": sketch("1 1 1 / 1 0 1 / 1 1 1", "1 1 1 2", "1 2 1 1", "1 1 2 1", "2 1 1 1", "1 2 3 2", "2 3 2 1"),
};

/**
 * Whether the program gives the same wrong answer even to the simplest queries, as a stub does. Many faults would match
 * such a program.
 */
export async function isConstant(judge: Judge<Puzzle>, failure: Outcome<Puzzle>, rules: Rules): Promise<boolean> {
  const symptom = symptomOf(failure);
  if (symptom !== "false-yes" && symptom !== "false-no") return false;
  const input = fitted([PLAINEST[symptom]], rules);
  const [outcome] = isWithinBounds(input, rules) ? suspectsIn(await judge.decide(input, patienceFor(failure))) : [];
  return outcome?.wrong.length === PLAINEST[symptom].starts.length;
}
