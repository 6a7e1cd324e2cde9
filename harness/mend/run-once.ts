import type { Judge } from "../judge/judge.ts";
import { type Outcome, spoiled } from "../judge/outcome.ts";
import type { Batch } from "../model/batch.ts";
import { asCrash } from "./mutants.ts";

/** One unconfirmed run, compared with the right answer. A run that could not be made counts as a crash. */
export function runOnce(judge: Judge, batch: Batch, seconds: number): Promise<Outcome> {
  return judge.runOnce(batch, seconds).catch((error: unknown) => {
    const run = asCrash(error);
    return { ...spoiled("crash"), batch, run, seconds, expected: run.output, referenceSeconds: 0 };
  });
}
