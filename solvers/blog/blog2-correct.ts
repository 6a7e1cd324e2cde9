import { phrase } from "../../words/phrase.ts";
import type { BuiltIn } from "../built-in.ts";
import { blogSolver } from "./blog-solver.ts";

export const blog2Correct: BuiltIn = blogSolver("blog2-correct", phrase.builtIn.blog2Correct, "D U R L", {
  expands: (search, cell, _direction, turns) => turns < search.limit || search.inLineWithGoal(cell),
  admits({ marks, limit, goal }, target, _direction, turns) {
    if (turns > limit || turns > marks.get(target) + 1) return false;
    if (target !== goal) marks.set(target, turns);
    return true;
  },
});
