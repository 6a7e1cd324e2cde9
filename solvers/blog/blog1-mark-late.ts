import { phrase } from "../../words/phrase.ts";
import type { BuiltIn } from "../built-in.ts";
import type { StepRule } from "../search/step-rule.ts";
import { blogSolver } from "./blog-solver.ts";

export const markTheCellLeft: StepRule = {
  begin: ({ marks, start }) => marks.set(start),
  admits({ marks, limit }, target, _direction, turns, from) {
    if (marks.has(target) || turns > limit) return false;
    marks.set(from);
    return true;
  },
};

export const blog1MarkLate: BuiltIn = blogSolver(
  "blog1-mark-late",
  phrase.builtIn.blog1MarkLate,
  "D L R U",
  markTheCellLeft,
);
