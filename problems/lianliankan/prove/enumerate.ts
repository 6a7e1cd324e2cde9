// Lists every input that is smaller than a failure, to prove that the failure is the smallest.
import { queriesIn, type Scope, sliceUp } from "../../../generators/boards/exhaustive.ts";
import type { Judge } from "../../../harness/judge/judge.ts";
import type { Outcome } from "../../../harness/judge/outcome.ts";
import type { Work } from "../../../harness/model/batch.ts";
import type { Enumeration } from "../../../harness/shrink/exhaust.ts";
import { phrase, type Text } from "../../../words/phrase.ts";
import type { Puzzle } from "../puzzle/board.ts";
import { isSized } from "../puzzle/domain.ts";
import { endsAt } from "../puzzle/ends.ts";
import { type Rules, rulesIn } from "../puzzle/rules.ts";
import { sizeOf } from "../puzzle/size.ts";
import { workOf } from "../run/batches.ts";
import { describeScope } from "./scope.ts";

const BATCH_QUERIES = 10_000;

function scopeBelow(outcome: Outcome<Puzzle>, like: Pick<Scope, "maxTiles" | "kinds" | "anyEnds" | "domain">): Scope {
  const { cells, tiles } = sizeOf(outcome.batch.input());
  return { ...like, maxCells: cells, maxTilesAtMaxCells: tiles - 1 };
}

/** The widest scope that fits the budget. Even the narrowest has the failure's own kinds, ends and count of tiles. */
function affordableScope(best: Outcome<Puzzle>, budget: number, rules: Rules): Scope | undefined {
  const { cells, tiles, highestKind } = sizeOf(best.batch.input());
  const like = { domain: rules, kinds: Math.max(1, highestKind), anyEnds: endsAt(best.batch.input(), 0) !== "pair" };
  const widest = scopeBelow(best, {
    ...like,
    maxTiles: cells,
    kinds: Math.max(like.kinds, Math.min(2, rules.maxTile)),
    anyEnds: !rules.ask,
  });
  if (queriesIn(widest, budget) <= Math.min(budget, BATCH_QUERIES)) return widest;
  return [cells, Math.max(2, tiles)]
    .map((maxTiles) => scopeBelow(best, { ...like, maxTiles }))
    .find((scope) => queriesIn(scope, budget) <= budget);
}

function describeCoverage(smaller: Scope, onlyItsSort: boolean, rules: Rules): Text {
  const queries = queriesIn(smaller);
  if (queries === 0) return isSized(rules) ? phrase.scope.noneInDomain : phrase.scope.nothingSmaller;
  const boards = describeScope(smaller);
  if (onlyItsSort) return phrase.scope.ofItsSort(boards);
  // The queries that `where` rejects cannot be counted in advance.
  return rules.where ? boards : phrase.scope.counted(boards, queries);
}

export function enumerate(
  judge: Judge<Puzzle>,
  best: Outcome<Puzzle>,
  budget: number,
): Enumeration<Puzzle> | undefined {
  const rules = rulesIn(judge.problem);
  const scope = affordableScope(best, budget, rules);
  function* batches(within: Scope): Iterable<Work<Puzzle>> {
    for (const slices of sliceUp(within, BATCH_QUERIES)) yield workOf({ type: "exhaustive", slices }, judge);
  }
  return (
    scope && {
      batches: batches(scope),
      scope: (found, onlyItsSort) => describeCoverage(scopeBelow(found, scope), onlyItsSort, rules),
    }
  );
}
