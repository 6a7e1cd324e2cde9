import { phrase } from "../../words/phrase.ts";
import type { BuiltIn } from "../built-in.ts";
import type { StepRule } from "../search/step-rule.ts";
import { blogSolver } from "./blog-solver.ts";

export const markEvenPastTheLimit: StepRule = {
  expands: ({ limit }, _cell, _direction, turns) => turns <= limit,
  admits: ({ marks }, target) => marks.claim(target),
};

export const blog2Wrong: BuiltIn = blogSolver(
  "blog2-wrong",
  phrase.builtIn.blog2Wrong,
  "R D U L",
  markEvenPastTheLimit,
);
