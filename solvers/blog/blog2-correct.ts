import { phrase } from "../../words/phrase.ts";
import type { BuiltIn } from "../built-in.ts";
import { blogSolver } from "./blog-solver.ts";

/** A route may turn back on itself, so 49 queries along an empty 1000×1 board earn it a TLE. */
export const blog2Correct: BuiltIn = blogSolver("blog2-correct", phrase.builtIn.blog2Correct, "D U R L", {
  expands: (search, cell, _direction, turns) => turns < search.limit || search.inLineWithGoal(cell),
  admits({ marks, limit, goal }, target, _direction, turns) {
    if (turns > limit || turns > marks.get(target) + 1) return false;
    if (target !== goal) marks.set(target, turns);
    return true;
  },
});
