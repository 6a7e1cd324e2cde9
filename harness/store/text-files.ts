import { closeSync, openSync, readSync } from "node:fs";
import { type Answers, EITHER, wordsOf } from "../../puzzle/answer.ts";
import { EMPTY, type Input } from "../../puzzle/board.ts";
import type { Rules } from "../../puzzle/rules.ts";
import { decode } from "../../puzzle/text/decode.ts";
import { joinParts, readParts } from "../../puzzle/text/read.ts";
import { causeOf, UserError } from "../../puzzle/user-error.ts";
import { clip, count, countOfQueries } from "../../puzzle/wording.ts";
import { rightAnswers } from "../../solvers/truth.ts";

const CHUNK_BYTES = 1 << 16;
const WAIT_MS = 5;

export function sourceName(path: string): string {
  return path === "-" ? "standard input" : path;
}

function readChunk(file: number): Uint8Array {
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  for (;;) {
    try {
      return buffer.subarray(0, readSync(file, buffer));
    } catch (error) {
      // Standard input may be a pipe that does not block.
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, WAIT_MS);
    }
  }
}

function* chunksOf(path: string): Generator<Uint8Array> {
  let file = 0;
  try {
    if (path !== "-") file = openSync(path, "r");
    for (let chunk = readChunk(file); chunk.length > 0; chunk = readChunk(file)) yield chunk;
  } catch (error) {
    throw new UserError(`cannot read ${sourceName(path)}: ${causeOf(error)}`);
  } finally {
    if (file !== 0) closeSync(file);
  }
}

/** The text of a file, or of standard input for "-", a piece at a time. */
export function textOf(path: string): Iterable<string> {
  return decode(chunksOf(path));
}

export function readInputFile(path: string): Input {
  return joinParts(readParts(textOf(path), sourceName(path)));
}

function settledAnswers(input: Input, rules: Rules): Answers {
  const answers = rightAnswers(input, rules);
  const open = input.flatMap(({ board, starts, goals }) =>
    starts.map((start, at) => start === goals[at] && board.cells[start] !== EMPTY),
  );
  return rules.sameCell === "either" ? answers.map((answer, at) => (open[at] ? EITHER : answer)) : answers;
}

/** What is wrong with a file of answers to this input, if anything. */
export function answerFileProblem(path: string, input: Input, rules: Rules): string | undefined {
  const given = [...textOf(path)].join("").replaceAll("\u001a", " ").split(/\s+/).filter(Boolean);
  const right = wordsOf(settledAnswers(input, rules));
  if (given.length !== right.length)
    return `it has ${count(given.length, "answer")} for ${countOfQueries(right.length)}`;
  const wrong = [...right.keys()].filter((at) =>
    right[at] === "EITHER" ? !["YES", "NO"].includes(given[at]) : given[at] !== right[at],
  );
  if (wrong.length === 0) return undefined;
  const more = wrong.length > 1 ? ` (${count(wrong.length, "answer")} are wrong in all)` : "";
  return `answer ${wrong[0] + 1} is ${JSON.stringify(clip(given[wrong[0]], 20))} and should be ${right[wrong[0]].replace("EITHER", "YES or NO")}${more}`;
}
