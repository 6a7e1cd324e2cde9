import type { Input } from "../../puzzle/board.ts";
import { squeeze } from "../../puzzle/edits.ts";
import { renumbered } from "../../puzzle/kinds.ts";
import type { Need } from "../../puzzle/needs.ts";
import { hasWideKinds } from "../../puzzle/needs.ts";
import { eachQueryAlone, queryAlone } from "../../puzzle/select.ts";
import { compareSize } from "../../puzzle/size.ts";
import type { Examiner } from "../judge/judge.ts";
import { type Outcome, outOfResources } from "../judge/outcome.ts";
import { plainSignature } from "../judge/signature.ts";
import type { ShrinkTarget } from "../shrink/greedy.ts";

const FEW_QUERIES = 4;

/** The same input without the thing that the fault needs. If one of these fails too, the shrink has slid into another fault. */
function controls(need: Need, { batch, wrong }: Outcome): Input[] {
  const input = batch.input();
  if (need === "kinds") return [renumbered(input)];
  if (need === "size") return [input.map(squeeze)].filter((squeezed) => compareSize(squeezed, input) < 0);
  if (wrong.length > 0) return [queryAlone(input, wrong[0])];
  return batch.expected.length <= FEW_QUERIES ? eachQueryAlone(input).map((single) => [single]) : [];
}

/** Whether the failure comes again straight after itself, as one that needs a fresh process does not. */
async function survivesPacking(examiner: Examiner, { batch, trouble }: Outcome): Promise<boolean> {
  if (trouble) return trouble !== "timeout" && trouble !== "memory" && trouble !== "flood";
  return (await examiner.try([...batch.input(), ...batch.input()])).wrong.length === 2;
}

export async function targetOf(
  examiner: Examiner,
  start: Outcome,
  need: Need,
  mayPack: boolean,
  improved: ShrinkTarget["improved"],
): Promise<ShrinkTarget> {
  const patience = start.trouble === "timeout" ? "quick" : 4 * start.run.cpuSeconds;
  const shows = async (outcome: Outcome): Promise<boolean> => {
    if (!outcome.failed) return false;
    if (need === "plain") return outcome.expected.length === 1 && plainSignature(outcome) === plainSignature(start);
    // A wrong answer is not traded for a timeout, which takes the whole limit to confirm and may then vanish.
    if (outOfResources(outcome) ? outcome.trouble !== start.trouble : outOfResources(start) && need !== "kinds")
      return false;
    if (need === "kinds" && !hasWideKinds(outcome.batch.input())) return false;
    if (outOfResources(outcome) && need === "size") return true;
    for (const control of controls(need, outcome)) if ((await examiner.try(control, patience)).failed) return false;
    return true;
  };
  return { shows, patience, improved, packs: need === "plain" && mayPack && (await survivesPacking(examiner, start)) };
}
