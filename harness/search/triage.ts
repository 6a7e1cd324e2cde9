import type { Input } from "../../puzzle/board.ts";
import { squeeze } from "../../puzzle/edits.ts";
import { renumbered } from "../../puzzle/kinds.ts";
import type { Need } from "../../puzzle/needs.ts";
import { hasWideKinds, isBig, needOf } from "../../puzzle/needs.ts";
import { locate, queryAlone, upToQuery } from "../../puzzle/select.ts";
import { compareSize } from "../../puzzle/size.ts";
import type { Examiner } from "../judge/judge.ts";
import { type Outcome, outOfResources } from "../judge/outcome.ts";

/** A failure that has been stripped of what it does not need. */
export interface Suspect {
  readonly outcome: Outcome;
  readonly need: Need;
}

/** The least that must come before a wrong answer for it to come again: nothing, its board, the board before, or all. */
export async function isolate(examiner: Examiner, outcome: Outcome, position: number): Promise<Outcome> {
  const input = outcome.batch.input();
  const prefix = upToQuery(input, position);
  const { board, query } = locate(input, position);
  const contexts = [
    queryAlone(input, position),
    query > 0 && prefix.slice(-1),
    board > 1 && prefix.slice(-2),
    board > 0 && prefix,
  ];
  for (const context of contexts) {
    if (!context) continue;
    const again = await examiner.try(context, 4 * outcome.run.cpuSeconds);
    if (again.failed && !outOfResources(again)) return again;
  }
  return outcome;
}

export async function triage(examiner: Examiner, failure: Outcome): Promise<Suspect> {
  let outcome = failure;
  const stillFails = async (simpler: Input): Promise<boolean> => {
    const again = await examiner.try(simpler, failure.trouble === "timeout" ? "usual" : 4 * failure.run.cpuSeconds);
    if (!again.failed || (outOfResources(again) && !outOfResources(failure))) return false;
    outcome = again;
    return true;
  };
  const input = (): Input => outcome.batch.input();
  if (hasWideKinds(input()) && !(await stillFails(renumbered(input())))) return { outcome, need: "kinds" };
  if (isBig(input())) {
    const squeezed = input().map(squeeze);
    if (compareSize(squeezed, input()) < 0) await stillFails(squeezed);
  }
  const need = needOf(input());
  return { outcome, need: need === "size" && input().length > 2 ? "history" : need };
}
