import { phrase } from "../../words/phrase.ts";
import type { BuiltIn } from "../built-in.ts";
import { blogSolver } from "./blog-solver.ts";

export const blog1MinTurns: BuiltIn = blogSolver("blog1-min-turns", phrase.builtIn.blog1MinTurns, "D L R U", {
  admits({ marks, limit }, target, _direction, turns) {
    if (turns > limit || turns > marks.get(target)) return false;
    marks.set(target, turns);
    return true;
  },
});
