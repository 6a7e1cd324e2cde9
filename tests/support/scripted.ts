// Solvers that follow a script, with a clock of their own, so that a test of the policy takes milliseconds.

import { setImmediate } from "node:timers/promises";
import { DEFAULT_SETTINGS } from "../../harness/model/settings.ts";
import { placeIn } from "../../harness/model/solver.ts";
import { Session } from "../../harness/session/session.ts";
import { lianliankan } from "../../problems/lianliankan/problem.ts";
import { HDU_RULES } from "../../problems/lianliankan/puzzle/rules.ts";
import { stagesOf } from "../../problems/lianliankan/search/stages.ts";
import { rightAnswers } from "../../solvers/truth.ts";

/**
 * What a script does on an input. It is asked about each query, with `rows`, `cols`, `kind` and the
 * number of `boards` and `queries` before, and may say `{ seconds, wrong, ending, detail }`.
 */
export function perform(script, input, cpuSeconds) {
  const right = rightAnswers(input, HDU_RULES);
  let [output, spent, queries] = ["", 0, 0];
  const end = (ending, more) => ({
    ending,
    place: placeIn(more?.detail ?? ""),
    output: Buffer.from(output),
    cpuSeconds: spent,
    ...more,
  });
  for (const [boards, { board, starts }] of input.entries()) {
    for (const start of starts) {
      const { rows, cols, cells } = board;
      const { seconds = 0, wrong, ending, detail } = script({ rows, cols, kind: cells[start], boards, queries }) || {};
      spent += seconds;
      if (spent > cpuSeconds) return end("timeout", { cpuSeconds });
      if (ending) return end(ending, { detail });
      output += Boolean(right[queries++]) !== Boolean(wrong) ? "YES\n" : "NO\n";
    }
  }
  return end("finished");
}

export const HANG = { seconds: Number.POSITIVE_INFINITY };

/** A submission that logs its `runs`. Like a real program, it is `alive` from a run until it is released. */
export function scripted(script, traits = {}) {
  const submission = { name: "scripted", runs: [], alive: false, identity: () => "scripted" };
  submission.solver = {
    runtime: "native",
    startsSlowly: traits.runtime === "java" || traits.runtime === "interpreted",
    ...traits,
    async run(batch, { cpuSeconds }) {
      submission.alive = true;
      await setImmediate();
      const run = perform(script, batch.input(), cpuSeconds);
      submission.runs.push({ input: batch.input(), limit: cpuSeconds, ending: run.ending, seconds: run.cpuSeconds });
      return run;
    },
    async release() {
      submission.alive = false;
    },
  };
  return Object.assign(submission, { open: async () => ({ solver: submission.solver, notes: [] }) });
}

const made = new Map();

/** A session whose generated inputs are made once for a whole test file. */
export function sessionWith({ rules = HDU_RULES, judge, ...settings } = {}, signal = undefined) {
  const problem = lianliankan(rules, judge === "hdu");
  const session = new Session(problem, { ...DEFAULT_SETTINGS, large: false, jobs: 2, ...settings }, signal);
  session.shared = async (recipe, make) => {
    const key = JSON.stringify([recipe, rules, judge]);
    if (!made.has(key)) made.set(key, await make());
    return made.get(key);
  };
  return session;
}

/** Options for `check` that put these stages in the place of all that follow the small boards. */
export const followedBy = (...later) => ({ stages: (trial) => stagesOf(trial, () => later) });

export const TO_FIRST_FINDING = { trial: { stopsAt: () => true } };
