import type { Runnable } from "../../../solvers/run-built-in.ts";
import { breadthFirst } from "../../../solvers/search/breadth-first.ts";
import { underRules } from "../../../solvers/zoo/changes.ts";
import { phrase, type Text } from "../../../words/phrase.ts";
import type { Rules } from "../puzzle/rules.ts";

/** A right search under rules other than those of the run. */
interface RuleModel extends Runnable {
  readonly rules: Pick<Rules, "turns" | "border">;
}

const MOST_TURNS = 6;

export function otherRuleModels(current: Rules): RuleModel[] {
  return Array.from({ length: MOST_TURNS + 1 }, (_, turns) => [false, true].map((border) => ({ turns, border })))
    .flat()
    .filter(({ turns, border }) => turns !== current.turns || border !== current.border)
    .map((rules) => ({ rules, start: (setup) => breadthFirst(underRules(setup, rules)) }));
}

export function adviseOnRules({ rules }: RuleModel, current: Rules): Text {
  const { turnsOption, borderOption, followsRules } = phrase.fault;
  const options = [
    ...(rules.turns === current.turns ? [] : [turnsOption(rules.turns)]),
    ...(rules.border === current.border ? [] : [borderOption(rules.border)]),
  ];
  return followsRules(rules.border && !current.border, phrase.report.rules(rules.turns, rules.border), options);
}
