// What `check` tries, and how much of each. Budgets are counts, so a seed gives the same inputs on any machine.

import { TINY_BOARDS } from "../../generators/random/tiny.ts";
import type { Recipe } from "../../generators/recipe.ts";
import { LARGE_SIDES } from "../../generators/sizes/large.ts";
import { THIN_BOARDS } from "../../generators/sizes/thin.ts";
import { LARGE_CELLS, PLAIN_KIND } from "../../puzzle/rules.ts";
import type { Settings } from "../model/settings.ts";
import { inShard } from "../model/settings.ts";
import type { Search, Stage } from "./search.ts";

const SMALL = "random and adversarial boards up to 9×9";
const MIXED_BATCHES = 6;
const MIXED_QUERIES = 5000;

function boards({ seed }: Settings, generator: string, count: number, first = 0): Recipe {
  return { type: "boards", seed: `${seed}/${generator}${first || ""}`, generator, first, boards: count };
}

function mix({ seed }: Settings, name: string | number, queries: number): Recipe {
  return { type: "mix", seed: `${seed}/mix/${name}`, queries };
}

export function smallStages(settings: Settings, mixedBatches = MIXED_BATCHES): Stage[] {
  return [
    // Two small batches go first and alone, so that a common fault is met with no large batch in its way.
    { title: SMALL, work: [mix(settings, "first", 300)] },
    { title: SMALL, work: [mix(settings, "second", 1500)] },
    { title: "every board of up to 4 cells", work: [boards(settings, "tiny", TINY_BOARDS)] },
    { title: SMALL, work: Array.from({ length: mixedBatches }, (_, batch) => mix(settings, batch, MIXED_QUERIES)) },
  ];
}

export function widerStages(settings: Settings, startsFast: boolean): Stage[] {
  const { large, rules } = settings;
  const freshStarts = startsFast ? 12 : 2;
  const sides = LARGE_SIDES.filter((side) => large || side * side <= LARGE_CELLS);
  return [
    {
      title: "single boards in a fresh process",
      work: ["u-path", "l-path", "outside", "random"].flatMap((name) =>
        Array.from({ length: freshStarts }, (_, at) => boards(settings, name, 1, at)),
      ),
    },
    {
      title: "repeated queries and long runs of boards",
      work: [
        boards(settings, "repeats", 24),
        boards(settings, "small-after-large", 60),
        boards(settings, "straight-path", 1100),
      ],
    },
    { title: "far routes on boards up to 40×40", work: [boards(settings, "far-route", 300)] },
    {
      title: "kinds up to the largest allowed",
      work:
        rules.maxTile > PLAIN_KIND
          ? [boards(settings, "wide-kinds", 130), boards(settings, "colliding-kinds", 48)]
          : [],
    },
    { title: "long thin boards", work: [boards(settings, "thin", THIN_BOARDS)] },
    {
      title: `boards up to ${large ? "1000×999" : "100×100"}`,
      work: sides.map((_, index) => boards(settings, "large", 1, index)),
    },
  ];
}

/** Deals whole batches to the shards in turn, as a fault may show only late in one. */
export function shareOf(stages: readonly Stage[], { shard }: Settings): Stage[] {
  let dealt = 0;
  return stages.map((stage) => ({ ...stage, work: [...stage.work].filter(() => inShard(shard, dealt++)) }));
}

const SECONDS_PER_BATCH = 0.5;
const MOST_PER_BATCH = 100_000;

/** For `--duration`: batches until the time is up, each long enough to dwarf a start. */
export function endlessStage(search: Search): Stage {
  const { session, judge } = search.trial;
  const { seed, shard } = session.settings;
  function* work(): Generator<Recipe> {
    for (let batch = 0; !search.isOver; batch++) {
      const secondsLeft = (search.deadline - performance.now()) / 1000;
      const seconds = Math.min(SECONDS_PER_BATCH * (judge.startsFast ? 1 : 6), secondsLeft / 3);
      const queries = Math.ceil(Math.min(MOST_PER_BATCH, Math.max(1000, seconds / judge.timeout.secondsPerQuery)));
      const name = `${seed}/more/${shard?.index ?? 0}/${batch}`;
      // Adversarial boards cost ten times as much to make, so they get a tenth as many queries in their turn.
      const adversarial = batch % 4 === 3;
      const cheap = queries < MOST_PER_BATCH / 4;
      if (adversarial || cheap) yield { type: "mix", seed: name, queries: cheap ? queries : queries / 10 };
      else yield { type: "queries", generator: batch % 2 === 0 ? "sparse" : "random", seed: name, queries };
    }
  }
  return { title: SMALL, work: work(), streamed: true };
}
