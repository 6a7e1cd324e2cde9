import type { BuiltIn } from "../built-in.ts";
import type { StepRule } from "../search/step-rule.ts";
import { blogSolver } from "./blog-solver.ts";

export const markEvenPastTheLimit: StepRule = {
  expands: ({ limit }, _cell, _direction, turns) => turns <= limit,
  admits: ({ marks }, target) => marks.claim(target),
};

export const blog2Wrong: BuiltIn = blogSolver(
  "blog2-wrong",
  "Second post, first program: marks a cell when the search first reaches it.",
  "R D U L",
  markEvenPastTheLimit,
);
