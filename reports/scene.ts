// What the terminal and the page both show of a finding.
import type { Change, Collision, Finding, Report, Result } from "../harness/model/report.ts";
import { type Board, type Cell, cellAt, type Input } from "../puzzle/board.ts";
import { locate } from "../puzzle/select.ts";
import { sizeOf } from "../puzzle/size.ts";
import { readInput } from "../puzzle/text/read.ts";
import { count, countOfQueries, withCommas } from "../puzzle/wording.ts";

/** One query on its board. */
export interface Scene {
  readonly board: Board;
  readonly start: Cell;
  readonly goal: Cell;
  /** Ends and corners. */
  readonly path?: readonly Cell[];
}

let latest: { text: string; input: Input } | undefined;

/** Several parts of a report ask for one finding's input in a row, and a large one is slow to read. */
export function inputOf({ input: text }: Pick<Finding, "input">): Input {
  if (latest?.text !== text) latest = { text, input: readInput(text) };
  return latest.input;
}

export function sceneOf(finding: Finding): Scene | undefined {
  const input = inputOf(finding);
  if (!finding.focus || finding.focus.query >= sizeOf(input).queries) return undefined;
  const at = locate(input, finding.focus.query);
  const { board, starts, goals } = input[at.board];
  return {
    board,
    start: cellAt(board, starts[at.query]),
    goal: cellAt(board, goals[at.query]),
    path: finding.focus.path,
  };
}

export function place({ row, col }: Cell): string {
  return `(${row + 1},${col + 1})`;
}

export function describeSize(finding: Pick<Finding, "input">): string {
  const input = inputOf(finding);
  if (input.length === 0) return "";
  const { cells, tiles, queries } = sizeOf(input);
  const shape = input.length === 1 ? `${input[0].board.rows}×${input[0].board.cols}` : count(input.length, "board");
  return [shape, count(cells, "cell"), count(tiles, "tile"), ...(queries > 1 ? [countOfQueries(queries)] : [])].join(
    ", ",
  );
}

export function describeQuery(finding: Finding, { start, goal }: Scene): string {
  const ends = `${place(start)} to ${place(goal)}`;
  if (finding.expected.length === 1 || !finding.focus) return ends;
  const input = inputOf(finding);
  const { board, query } = locate(input, finding.focus.query);
  return `${ends}: query ${query + 1}${input.length > 1 ? ` of board ${board + 1}` : ""}`;
}

const SHOWN_ANSWERS = 8;

/** The answers around the one to look at. */
export function describeAnswers(answers: readonly string[], { focus }: Finding): string {
  if (answers.length === 0) return "nothing";
  const from = Math.max(0, Math.min((focus?.query ?? 0) + 1, answers.length) - SHOWN_ANSWERS);
  const shown = answers.slice(from, from + SHOWN_ANSWERS).join(" ");
  return answers.length <= SHOWN_ANSWERS
    ? shown
    : `${from > 0 ? "… " : ""}${shown}${from + SHOWN_ANSWERS < answers.length ? " …" : ""} (${withCommas(answers.length)} in all)`;
}

export function describeCollision({ cell, rivalTurns, rightTurns }: Collision): string {
  return `Another route reaches ${place(cell)} first, with ${count(rivalTurns, "turn")}. The right path comes later with ${count(rightTurns, "turn")}, and is refused.`;
}

/** Slowness alone is the commonest result of all, and must not be taken for a wrong answer. */
export function isRightButCostly({ findings, queries }: Result): boolean {
  return (
    queries > 0 &&
    findings.length > 0 &&
    findings.every(
      ({ verdict, minimality }) => (verdict === "TLE" || verdict === "MLE") && minimality.level === "partial",
    )
  );
}

/** How many of the cases of `regress` it passed. Nothing, if it was not run to the end. */
export function casesPassed({ cases }: Report, { failedCases, uncheckedCases = [] }: Result): number | undefined {
  return cases && failedCases && cases.length - Object.keys(failedCases).length - uncheckedCases.length;
}

export function headline(result: Result): string {
  const { unchecked = 0, uncheckedCases } = result;
  const gap = unchecked > 0 ? `; ${count(unchecked, uncheckedCases ? "case" : "input")} unchecked` : "";
  return mainResult(result) + gap;
}

function mainResult(result: Result): string {
  const [first, ...rest] = result.findings;
  if (!first) return result.reason ?? (result.proof?.holds ? "no failure in the whole scope" : "nothing found");
  if (isRightButCostly(result))
    return `no wrong answer, but too ${first.verdict === "TLE" ? "slow" : "large"} in the worst case`;
  const words =
    first.verdict === "CE" ? "does not compile" : `${first.diagnosis?.fault ?? first.kind}: ${describeSize(first)}`;
  return rest.length > 0 ? `${words}; also ${rest.map(({ verdict }) => verdict).join(", ")}` : words;
}

export function describeTried({ tried }: Result): string {
  return tried.map(({ what, queries }) => `${what} (${withCommas(queries)})`).join("; ");
}

export function describePerformance({ performance, language }: Result): string | undefined {
  if (!performance) return undefined;
  const { slowestSeconds, peakMb, growth } = performance;
  const figures = [
    `slowest single board ${slowestSeconds.toFixed(2)} s`,
    peakMb ? `peak ${Math.ceil(peakMb)} MB` : [],
    growth ? `growth ${growth}` : [],
  ];
  return figures.flat().join(", ") + (language === "built-in" ? " (counted in steps)" : "");
}

const SHOWN_CASES = 4;

export function describeChange({ broken, mended, unseen, unchecked = [], status }: Change): string {
  const list = (words: string, names: readonly string[]): string[] =>
    names.length === 0
      ? []
      : [
          `${words} ${names.slice(0, SHOWN_CASES).join(", ")}${names.length > SHOWN_CASES ? ` and ${names.length - SHOWN_CASES} more` : ""}`,
        ];
  const gaps = list("not checked on", unchecked);
  if (status === "new") return [...list("fails", unseen), ...gaps].join("; ") || "passes";
  return [
    ...list("now fails", broken),
    ...list("now passes", mended),
    ...list("fails cases that the baseline never checked:", unseen),
    ...gaps,
  ].join("; ");
}
