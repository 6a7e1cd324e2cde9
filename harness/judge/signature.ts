// A signature groups failures into faults. It goes by what a failure depends on, and not by its verdict, since one
// misread number gives a wrong answer on one input and a crash on the next.

import { needIn } from "../model/batch.ts";
import type { Need } from "../model/input.ts";
import type { Outcome } from "./outcome.ts";
import { isCostly, outOfResources } from "./outcome.ts";

function symptomsOf(outcome: Outcome): string[] {
  return outcome.batch.problem.symptoms?.(outcome) ?? outcome.wrong.map(() => "wrong-answer");
}

/** The signature of a failure that depends on no large values, size or earlier queries. */
export function plainSignature(outcome: Outcome): string {
  return outcome.trouble ?? symptomsOf({ ...outcome, wrong: outcome.wrong.slice(0, 1) })[0];
}

export function signatureOf(outcome: Outcome, need: Need = needIn(outcome.batch)): string {
  return need === "plain" || isCostly(outcome) || (need !== "values" && outOfResources(outcome))
    ? plainSignature(outcome)
    : need;
}

/** The positions of a run's wrong answers, by the signature that each would have alone, in order of first appearance. */
export function wrongBySignature(outcome: Outcome): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  for (const [at, signature] of (outcome.wrong.length > 0 ? symptomsOf(outcome) : []).entries()) {
    const group = groups.get(signature) ?? [];
    group.push(outcome.wrong[at]);
    groups.set(signature, group);
  }
  return groups;
}
