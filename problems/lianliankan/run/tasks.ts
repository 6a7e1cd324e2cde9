// What a worker thread can be asked to do. Arguments and results are plain values.

import { inputFrom, type Recipe } from "../../../generators/boards/recipe.ts";
import type { Limits, Run } from "../../../harness/model/solver.ts";
import { findBuiltIn } from "../../../solvers/registry.ts";
import { runBuiltIn } from "../../../solvers/run-built-in.ts";
import { rightAnswers } from "../../../solvers/truth.ts";
import type { Answers } from "../puzzle/answer.ts";
import type { Input } from "../puzzle/board.ts";
import { measure } from "../puzzle/measure.ts";
import type { Rules } from "../puzzle/rules.ts";
import { writeBytes } from "../puzzle/text/write.ts";

export interface Tasks {
  prepare: typeof prepare;
  answer: typeof answer;
}

export function prepare(task: {
  recipe: Recipe;
  rules: Rules;
  withText: boolean;
}): ReturnType<typeof measure> & { answer: Answers; text?: Uint8Array } {
  const input = inputFrom(task.recipe, task.rules);
  return {
    ...measure(input),
    answer: rightAnswers(input, task.rules),
    text: task.withText ? writeBytes(input) : undefined,
  };
}

export function answer(task: { name: string; source: Recipe | Input; rules: Rules; limits: Limits }): Run {
  const { name, source, rules, limits } = task;
  const builtIn = findBuiltIn(name);
  if (!builtIn) throw new Error(`no built-in is named ${name}`);
  return runBuiltIn(builtIn, "type" in source ? inputFrom(source, rules) : source, rules, limits);
}
