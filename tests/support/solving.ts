import fc from "fast-check";
import { check } from "../../harness/commands/check.ts";
import { tokensOf } from "../../harness/judge/outcome.ts";
import { DEFAULT_SETTINGS } from "../../harness/model/settings.ts";
import { Session } from "../../harness/session/session.ts";
import { Threads } from "../../harness/session/threads.ts";
import { lianliankan } from "../../problems/lianliankan/problem.ts";
import { boardOf, puzzleOf } from "../../problems/lianliankan/puzzle/board.ts";
import { HDU_RULES } from "../../problems/lianliankan/puzzle/rules.ts";
import { builtInSubmission } from "../../problems/lianliankan/run/built-in-submission.ts";
import { findBuiltIn } from "../../solvers/registry.ts";
import { runBuiltIn } from "../../solvers/run-built-in.ts";
import { inEnglish } from "../../words/phrase.ts";

const builtInOf = (solver) => (typeof solver === "string" ? findBuiltIn(solver) : solver);

export function runOf(solver, input, rules = HDU_RULES) {
  return runBuiltIn(builtInOf(solver), input, rules, { cpuSeconds: 1000, memoryMb: 256 });
}

export function answersOf(solver, input, rules = HDU_RULES) {
  return tokensOf(runOf(solver, input, rules));
}

/** For millions of queries: a worker runs the built bundle, which is several times faster than source under vitest. */
export async function outputsOn(slices, solvers, rules = HDU_RULES) {
  const threads = new Threads(1);
  const outputs = [];
  for (const name of solvers) {
    const parts = [];
    for (const slice of slices)
      parts.push(
        (
          await threads.run("tasks", "answer", {
            name,
            source: { type: "exhaustive", slices: [slice] },
            rules,
            limits: { cpuSeconds: 1000, memoryMb: 256 },
          })
        ).output,
      );
    outputs.push(Buffer.concat(parts).toString().split("\n").slice(0, -1));
  }
  await threads.close();
  return outputs;
}

/** The result of a command, by default `check`, on one built-in. */
export async function resultOn(solver, { rules, ...settings } = {}, command = check) {
  const session = new Session(lianliankan(rules), { ...DEFAULT_SETTINGS, large: false, ...settings });
  const { results } = await command(session, [builtInSubmission(builtInOf(solver), session)]).finally(() =>
    session.close(),
  );
  return results[0];
}

export const checked = async (...args) => inEnglish(await resultOn(...args));

/** Made by fast-check alone, so that it shares nothing with the generators under test. */
export const anyPuzzle = fc
  .tuple(fc.integer({ min: 1, max: 8 }), fc.integer({ min: 2, max: 8 }))
  .chain(([rows, cols]) => {
    const row = fc.array(fc.constantFrom(0, 0, 0, 0, 1, 1, 2), { minLength: cols, maxLength: cols });
    const ends = fc.uniqueArray(fc.nat(rows * cols - 1), { minLength: 2, maxLength: 2 });
    return fc.tuple(
      fc.array(row, { minLength: rows, maxLength: rows }),
      fc.array(ends, { minLength: 1, maxLength: 20 }),
    );
  })
  .map(([grid, queries]) => {
    const board = boardOf(grid);
    for (const end of queries[0]) board.cells[end] = 1;
    return puzzleOf(board, queries);
  });

export const anyRules = fc
  .record({ turns: fc.nat(5), border: fc.boolean() })
  .map((rules) => ({ ...HDU_RULES, ...rules }));
