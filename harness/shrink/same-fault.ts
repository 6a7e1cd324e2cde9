// Keeps a shrink on the fault that it started with.

import type { Judgement } from "../judge/judgement.ts";
import { suspectsIn } from "../judge/judgement.ts";
import type { Outcome } from "../judge/outcome.ts";
import { outOfResources } from "../judge/outcome.ts";
import { plainSignature } from "../judge/signature.ts";
import type { Input, Need } from "../model/input.ts";
import type { Triaged } from "./triage.ts";

const FEW_QUERIES = 4;

/** Whether a shrink may move to this failure. `ask` makes any further run that is needed to decide. */
export type Accepts<Case> = (
  outcome: Outcome<Case>,
  ask: (input: Input<Case>) => Promise<Judgement<Case>>,
) => Promise<boolean>;

/** The same input without the thing that the fault needs. If one of these fails too, the shrink has slid into another fault. */
function controls<Case>(need: Need, { batch, wrong }: Outcome<Case>): Input<Case>[] {
  const [{ problem }, input] = [batch, batch.input()];
  if (need === "values" || need === "size") {
    const control = problem.without?.(need, input);
    return control && (need === "values" || problem.compare(control, input) < 0) ? [control] : [];
  }
  if (wrong.length > 0) return [problem.split.queryAlone(input, wrong[0])];
  return batch.queries <= FEW_QUERIES ? problem.split.eachQueryAlone(input).map((single) => [single]) : [];
}

function mayNeed(need: Need, { batch }: Outcome): boolean {
  return batch.problem.needs(batch.input()).includes(need);
}

export function sameFault<Case>({ outcome: start, need }: Triaged<Case>): Accepts<Case> {
  return async (outcome, ask) => {
    // A timeout must not shrink to a cheaper but longer input, such as a thin grid, which would suggest that the fault
    // depends on size.
    if (outOfResources(start) && need !== "values")
      return outcome.trouble === start.trouble && (mayNeed("size", start) || !mayNeed("size", outcome));
    if (need === "plain") return outcome.batch.queries === 1 && plainSignature(outcome) === plainSignature(start);
    // A wrong answer is not traded for a timeout, which takes the whole limit to confirm and may then vanish.
    if (outOfResources(outcome) && outcome.trouble !== start.trouble) return false;
    if (need === "values" && !mayNeed("values", outcome)) return false;
    for (const control of controls(need, outcome)) if (suspectsIn(await ask(control)).length > 0) return false;
    return true;
  };
}
