// What a failure on boards is, in words and in the fields that its pictures are drawn from.

import { type Outcome, tokensOf } from "../../../harness/judge/outcome.ts";
import { Linker } from "../../../solvers/linker.ts";
import { phrase, type Text } from "../../../words/phrase.ts";
import { clip } from "../../../words/wording.ts";
import { badPathOf, strayToken, symptomOf } from "../answers.ts";
import { wordsOf, YES } from "../puzzle/answer.ts";
import type { Cell, Input, Puzzle } from "../puzzle/board.ts";
import { type Scene, sceneAt } from "../puzzle/close-up.ts";
import { endsAt } from "../puzzle/ends.ts";
import { rulesIn } from "../puzzle/rules.ts";
import { queryAlone } from "../puzzle/select.ts";
import { sizeOf } from "../puzzle/size.ts";
import type { BoardFinding } from "../report.ts";
import { hintFor } from "./hint.ts";

export function describeSize(input: Input): Text {
  const { tiles, queries } = sizeOf(input);
  if (input.length !== 1) return phrase.finding.boards(input.length, queries);
  return phrase.finding.size(input[0].board.rows, input[0].board.cols, tiles, queries);
}

function badOutput(tokens: readonly string[], queries: number): Text {
  const stray = strayToken(tokens);
  return stray === undefined
    ? phrase.finding.miscount(tokens.length, queries)
    : phrase.finding.strayWord(JSON.stringify(clip(stray, 40)));
}

export function mistakeIn(outcome: Outcome<Puzzle>, reference?: Text): Text {
  const says = phrase.finding;
  const { batch, run, trouble, wrong } = outcome;
  const symptom = symptomOf(outcome);
  if (reference && !trouble) return says.disagrees(symptom === "false-no" ? "NO" : "YES", reference);
  switch (symptom) {
    case "false-no":
      return endsAt(batch.input(), wrong[0]) === "same-cell" ? says.falseNoToItself : says.falseNo;
    case "false-yes":
      return says.falseYes(endsAt(batch.input(), wrong[0]));
    case "bad-path":
      return says.badPath(badPathOf(outcome)?.rule ?? "list", rulesIn(batch.problem).turns);
    case "letter-case":
      return says.letterCase(JSON.stringify(tokensOf(run).find((token) => token !== token.toUpperCase())));
    case "changed-grid":
      return says.changedGrid;
    case "not-boolean":
      return says.notBoolean;
    default:
      return badOutput(tokensOf(run), batch.queries);
  }
}

function pathAt({ batch, expected }: Outcome<Puzzle>, position: number): Cell[] | undefined {
  const [{ board, starts, goals }] = queryAlone(batch.input(), position);
  return expected[position] === YES
    ? new Linker(rulesIn(batch.problem)).load(board).path(starts[0], goals[0])
    : undefined;
}

export function describe(outcome: Outcome<Puzzle>): Pick<BoardFinding, "kind" | "hint"> & Partial<BoardFinding> {
  const position = outcome.wrong[0] ?? outcome.batch.queries - 1;
  const [symptom, bad] = [symptomOf(outcome), badPathOf(outcome)];
  return {
    kind: symptom === "letter-case" ? "bad-output" : symptom,
    focus: { query: position, path: pathAt(outcome, position) },
    ...(bad && { detail: bad.detail, badPath: { rule: bad.rule, cells: bad.cells, cell: bad.cell } }),
    hint: hintFor(outcome, {}),
  };
}

export function pinpoint(outcome: Outcome<Puzzle>): Scene & { position: number; expected: string; actual?: string } {
  const [expected, tokens] = [wordsOf(outcome.expected), tokensOf(outcome.run)];
  const first = outcome.wrong[0] ?? expected.findIndex((answer, at) => answer !== tokens[at]);
  const position = first >= 0 ? first : expected.length - 1;
  const scene = sceneAt(outcome.batch.input(), position, pathAt(outcome, position));
  return { ...scene, position, expected: expected[position], actual: tokens[position] };
}
