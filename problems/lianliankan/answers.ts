// Reads a run's output as YES and NO, and compares it with the right answers.

import { type Comparison, type Outcome, spoiled } from "../../harness/judge/outcome.ts";
import type { Batch } from "../../harness/model/batch.ts";
import type { Run } from "../../harness/model/solver.ts";
import { type Answers, NO, YES } from "./puzzle/answer.ts";
import type { Puzzle } from "./puzzle/board.ts";
import { endsOf } from "./puzzle/ends.ts";
import type { BadPath } from "./puzzle/path.ts";

/** A run of a game's function, which can go wrong in ways that a program's cannot. */
export interface CalledRun extends Run {
  readonly misuse?: "changed-grid" | "not-boolean";
  /** From a function that gives paths: those that break a rule, by the position of their query. */
  readonly badPaths?: ReadonlyMap<number, ReturnedPath>;
}

export interface ReturnedPath extends BadPath {
  /** What the function returned, in its own terms. */
  readonly detail: string;
}

const NEWLINE = 10;
const LOWER_CASE = 0x20;
const [Y, E, S, N, O] = Array.from("YESNO", (letter) => letter.charCodeAt(0));
const NEITHER = -1;

function isSpace(byte: number): boolean {
  return byte === 32 || (byte >= 9 && byte <= 13);
}

function wordAt(output: Uint8Array, at: number, length: number, mask: number): number {
  if (length === 2 && (output[at] & mask) === N && (output[at + 1] & mask) === O) return NO;
  const isYes =
    length === 3 && (output[at] & mask) === Y && (output[at + 1] & mask) === E && (output[at + 2] & mask) === S;
  return isYes ? YES : NEITHER;
}

/** Compares token by token, in one pass over the bytes. */
export function compare(
  { ending, output, misuse, badPaths }: CalledRun,
  expected: Answers,
  foldsCase = false,
): Comparison {
  if (ending !== "finished" || misuse) return spoiled(misuse ?? ending);
  const wrong: number[] = [];
  let position = 0;
  let looseSpacing = false;
  let wrongCase = false;
  for (let at = 0; at < output.length; at++) {
    const start = at;
    while (at < output.length && !isSpace(output[at])) at++;
    looseSpacing ||= at === start || (at < output.length && output[at] !== NEWLINE);
    if (at === start) continue;
    let answer = wordAt(output, start, at - start, 0xff);
    if (answer === NEITHER) {
      answer = wordAt(output, start, at - start, ~LOWER_CASE);
      wrongCase = true;
    }
    if (answer === NEITHER || position === expected.length) return spoiled("bad-output");
    if (answer !== expected[position] || badPaths?.has(position)) wrong.push(position);
    position++;
  }
  if (position < expected.length) return spoiled("bad-output");
  return wrongCase && !foldsCase ? spoiled("letter-case") : { wrong, compared: position, looseSpacing };
}

/** The answers that a run gave. Undefined unless its output is one YES or NO for each query. */
export function answerIn(run: Run, { queries }: Batch<Puzzle>): Answers | undefined {
  const answers = new Uint8Array(queries).fill(NO);
  const { trouble, wrong } = compare(run, answers);
  for (const position of wrong) answers[position] = YES;
  return trouble ? undefined : answers;
}

export function strayToken(tokens: readonly string[]): string | undefined {
  return tokens.find((token) => !/^(?:yes|no)$/i.test(token));
}

/** The rule-breaking path returned for a query, if any. The default query is the first wrong one. */
export function badPathOf({ run, wrong }: Outcome, position: number = wrong[0]): ReturnedPath | undefined {
  const { badPaths }: CalledRun = run;
  return badPaths?.get(position);
}

export function symptomOf(outcome: Outcome, position: number = outcome.wrong[0]): string {
  if (badPathOf(outcome, position)) return "bad-path";
  return outcome.trouble ?? (outcome.expected[position] === YES ? "false-no" : "false-yes");
}

/** Each wrong answer's symptom, with the rule that its path breaks or what is odd about its ends. */
export function symptomsOf(outcome: Outcome<Puzzle>): string[] {
  const input = outcome.batch.input();
  let [at, before] = [0, 0];
  return outcome.wrong.map((position) => {
    while (position >= before + input[at].starts.length) before += input[at++].starts.length;
    const { board, starts, goals } = input[at];
    const sort =
      badPathOf(outcome, position)?.rule ?? endsOf(board, starts[position - before], goals[position - before]);
    return symptomOf(outcome, position) + (sort === "pair" ? "" : `:${sort}`);
  });
}
