import type { BuiltIn } from "../built-in.ts";
import { blogSolver } from "./blog-solver.ts";

export const blog1MinTurns: BuiltIn = blogSolver(
  "blog1-min-turns",
  "First post, second program: enters a cell again with as few turns or fewer.",
  "D L R U",
  {
    admits({ marks, limit }, target, _direction, turns) {
      if (turns > limit || turns > marks.get(target)) return false;
      marks.set(target, turns);
      return true;
    },
  },
);
