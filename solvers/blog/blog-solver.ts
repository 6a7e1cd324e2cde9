import { HDU_RULES } from "../../problems/lianliankan/puzzle/rules.ts";
import type { Phrase } from "../../words/phrase.ts";
import type { BuiltIn } from "../built-in.ts";
import { breadthFirst } from "../search/breadth-first.ts";
import type { StepRule } from "../search/step-rule.ts";

/** A blog program knows only the judge's rules, and says YES to a tile and itself. */
export function blogSolver(name: string, summary: Phrase, order: string, rule: StepRule): BuiltIn {
  return {
    name,
    summary,
    start: (setup) => breadthFirst({ ...setup, rules: { ...HDU_RULES, sameCell: "yes" } }, rule, order),
  };
}
