// Names a fault by which probes the program fails. A broken program's exact output is often noise, but which inputs it
// fails is not.

import { fitted } from "../../../generators/boards/fit.ts";
import type { Judge } from "../../../harness/judge/judge.ts";
import { suspectsIn } from "../../../harness/judge/judgement.ts";
import type { Outcome } from "../../../harness/judge/outcome.ts";
import type { Input, Puzzle } from "../puzzle/board.ts";
import { isWithinBounds } from "../puzzle/bounds.ts";
import type { Rules } from "../puzzle/rules.ts";
import { behavesAlike, failsOn, type Model, modelsOf } from "./model.ts";
import { PROBES } from "./probes.ts";

export type PatternFamily = keyof typeof PROBES;

const PROBE_SECONDS = 0.5;

export async function matchPattern(
  judge: Judge<Puzzle>,
  failure: Outcome<Puzzle>,
  family: PatternFamily,
  rules: Rules,
): Promise<{ model: Model; probes: number } | undefined> {
  const pattern: { input: Input; failed: boolean }[] = [];
  const probes = PROBES[family]().map((probe) => fitted(probe, rules));
  for (const input of probes.filter((probe) => isWithinBounds(probe, rules))) {
    const suspects = suspectsIn(await judge.decide(input, PROBE_SECONDS));
    // On a large board a timeout may be mere slowness, which says nothing of a fault.
    if (family === "size" && suspects.some(({ trouble }) => trouble === "timeout")) return undefined;
    pattern.push({ input, failed: suspects.length > 0 });
  }
  if (!pattern.some(({ failed }) => failed)) return undefined;

  // A model has its own table sizes, so it need not fail at the program's threshold.
  const explainsFailure = (model: Model): boolean =>
    family === "size" ||
    (family === "output" ? behavesAlike(model, failure, rules) : failsOn(model, failure.batch.input(), rules));
  const matches = modelsOf(family).filter(
    (model) => explainsFailure(model) && pattern.every(({ input, failed }) => failsOn(model, input, rules) === failed),
  );
  const agreeOnOne = matches.length > 0 && matches.every(({ fault }) => fault === matches[0].fault);
  if (!agreeOnOne) return undefined;
  return { model: matches.length === 1 ? matches[0] : { ...matches[0], label: "" }, probes: pattern.length };
}
