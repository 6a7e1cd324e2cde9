import { expect, test } from "vitest";
import { readInput } from "../../problems/lianliankan/puzzle/text/read.ts";
import { scripted, sessionWith } from "../../tests/support/scripted.ts";
import { batchOf } from "../model/batch.ts";
import { NO_EVIDENCE } from "./evidence.ts";
import { Screening } from "./screening.ts";

const pairOf = (kind) => readInput(`1 2\n${kind} ${kind}\n1\n1 1 1 2\n`);

/** The original is wrong on the kinds 7 and 8. Each script says on which kinds a mutant is. */
async function evidenceOf(seconds, ...scripts) {
  const session = sessionWith();
  const solverOf = (isWrong) => scripted(({ kind }) => ({ seconds, wrong: isWrong(kind) })).solver;
  const levels = [[1, 8], [2]].map((kinds) => kinds.map((kind) => batchOf(session.problem, pairOf(kind))));
  const screening = new Screening(
    session,
    { screeningInputs: async () => levels },
    solverOf((kind) => kind >= 7),
    { input: pairOf(7) },
  );
  const all = scripts.map((script) => ({
    mutant: { build: { solver: () => solverOf(script) } },
    evidence: NO_EVIDENCE,
  }));
  await screening.screen(all).finally(() => session.close());
  return all.map(({ evidence: { mended, left, broken } }) => [mended, left, broken]);
}

test.each([0, 1])("mutants are told apart in a program that takes %i s on any input", async (seconds) => {
  const scripts = [() => false, (kind) => kind === 7, (kind) => kind === 8, (kind) => kind === 1, (kind) => kind === 2];
  expect(await evidenceOf(seconds, ...scripts)).toEqual([
    [2, 0, 0],
    [0, 1, 0],
    [1, 1, 0],
    [1, 0, 1],
    [2, 0, 1],
  ]);
});
