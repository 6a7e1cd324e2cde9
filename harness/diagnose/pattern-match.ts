// Names a fault by the pattern of probes that the program fails. A broken program's exact words are often noise, but the pattern is not.
import { outOfBounds } from "../../puzzle/bounds.ts";
import type { Examiner } from "../judge/judge.ts";
import type { Outcome } from "../judge/outcome.ts";
import { behavesAlike, failsToo, type Model, modelsOf } from "./model.ts";
import { PROBES } from "./probes.ts";

export type PatternFamily = keyof typeof PROBES;

export async function matchPattern(
  examiner: Examiner,
  failure: Outcome,
  family: PatternFamily,
): Promise<{ model: Model; probes: number } | undefined> {
  const { rules } = examiner.session.settings;
  const outcomes: Outcome[] = [];
  for (const probe of PROBES[family]().filter((input) => !outOfBounds(input, rules)))
    outcomes.push(await examiner.try(probe));
  const slowAtSize = family === "size" && outcomes.some(({ trouble }) => trouble === "timeout");
  if (slowAtSize || !outcomes.some(({ failed }) => failed)) return undefined;

  // A model has its own table sizes, so it need not fail at the program's threshold.
  const explainsFailure = (model: Model): boolean =>
    family === "size" || (family === "output" ? behavesAlike(model, failure, rules) : failsToo(model, failure, rules));
  const matches = modelsOf(family).filter(
    (model) =>
      explainsFailure(model) && outcomes.every((outcome) => failsToo(model, outcome, rules) === outcome.failed),
  );
  const agreeOnOne = matches.length > 0 && matches.every(({ fault }) => fault === matches[0].fault);
  if (!agreeOnOne) return undefined;
  return { model: matches.length === 1 ? matches[0] : { ...matches[0], label: "" }, probes: outcomes.length };
}
