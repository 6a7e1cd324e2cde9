import type { Text } from "../../words/phrase.ts";
import type { Work } from "../model/batch.ts";
import type { Shard } from "../model/settings.ts";
import { inShard } from "../model/settings.ts";

/** Some inputs of one sort, which the report names among what was tried. */
export interface Stage<Case = unknown> {
  readonly title: Text;
  readonly work: Iterable<Work<Case>>;
  /**
   * The time after which the stage is cut short, for a program that is right but very slow. Infinite for an endless
   * stage.
   */
  readonly seconds?: number;
  /**
   * Whether the stage is put off until the slowest input is being confirmed. A stage that may reveal a limit on size
   * must not be late.
   */
  readonly late?: boolean;
}

/** Deals whole batches to the shards in turn, as a fault may show only late in one. */
export function* shareOf<Case>(shard: Shard | undefined, stages: Iterable<Stage<Case>>): Iterable<Stage<Case>> {
  function* dealt(work: Iterable<Work<Case>>, first: number): Iterable<Work<Case>> {
    let number = first;
    for (const piece of work) if (inShard(shard, number++)) yield piece;
  }
  let count = 0;
  for (const stage of stages) {
    // The late stages all go to one shard, as one may measure a speed that the next relies on.
    if (!stage.late) yield { ...stage, work: dealt(stage.work, count++) };
    else if (inShard(shard, 0)) yield stage;
  }
}
