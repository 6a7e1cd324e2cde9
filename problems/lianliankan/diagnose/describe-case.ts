// Says in a few words what a test of the suite or the corpus tries.
import { Linker } from "../../../solvers/linker.ts";
import { phrase, type Text } from "../../../words/phrase.ts";
import type { Input } from "../puzzle/board.ts";
import { endsAt } from "../puzzle/ends.ts";
import { hasWideKinds } from "../puzzle/needs.ts";
import type { Rules } from "../puzzle/rules.ts";
import { sizeOf } from "../puzzle/size.ts";

const { test } = phrase;

function describeBoards(input: Input, rules: Rules): Text {
  const { queries } = sizeOf(input);
  if (input.length > 1) return test.boards(input.length, queries);
  const [{ board, starts, goals }] = input;
  if (queries > 1) return test.one(board.rows, board.cols, test.inARow(queries));
  const path = new Linker(rules).load(board).path(starts[0], goals[0]);
  const query = path ? test.linked(Math.max(0, path.length - 2)) : test.unlinked(endsAt(input, 0));
  return test.one(board.rows, board.cols, query);
}

export function summarise(input: Input, rules: Rules): Text {
  const boards = describeBoards(input, rules);
  return hasWideKinds(input) ? test.withKind(boards, sizeOf(input).highestKind) : boards;
}
