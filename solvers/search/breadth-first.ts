import type { Program, Setup } from "../built-in.ts";
import { directionsOf, NOWHERE, USUAL_ORDER } from "./directions.ts";
import { cellOf, directionOf, entryOf, turnsOf } from "./entry.ts";
import { Queue } from "./queue.ts";
import { BLOCKED, Search } from "./search.ts";
import {
  beginSearch,
  type CompleteRule,
  fewestTurnsForEachState,
  type StepRule,
  whyRefused,
  withDefaults,
} from "./step-rule.ts";

function find(search: Search, queue: Queue, rule: CompleteRule, directions: readonly number[]): boolean {
  const { meter, tracer } = search.setup;
  const { admits, expands } = rule;
  beginSearch(rule, search);
  if (!rule.keepsQueue) queue.clear();
  queue.push(entryOf(search.start, NOWHERE, -1));
  while (queue.length > 0) {
    meter.step();
    const entry = queue.take();
    const cell = cellOf(entry);
    const heading = directionOf(entry);
    const turns = turnsOf(entry);
    const answer = cell === search.goal ? rule.arrives(search, turns) : undefined;
    if (answer !== undefined) {
      tracer?.settle(search.onBoard(cell), heading, turns);
      return answer;
    }
    if (expands && !expands(search, cell, heading, turns)) continue;
    tracer?.leave(search.onBoard(cell), heading, turns);
    for (let at = 0; at < directions.length; at++) {
      const direction = directions[at];
      const target = search.step(cell, direction);
      if (target === BLOCKED) continue;
      const turnsAfter = direction === heading ? turns : turns + 1;
      const taken = admits(search, target, direction, turnsAfter, cell);
      tracer?.consider(
        search.onBoard(target),
        direction,
        turnsAfter,
        taken ? undefined : whyRefused(rule, search, target, direction, turnsAfter, cell),
      );
      if (taken) queue.push(entryOf(target, direction, turnsAfter));
    }
  }
  return false;
}

/** The search that all four blog programs share. With no rule given, it is right. */
export function breadthFirst(
  setup: Setup,
  rule: StepRule = fewestTurnsForEachState,
  order: string = USUAL_ORDER,
): Program {
  const [search, queue, complete, directions] = [
    new Search(setup),
    new Queue(setup.meter),
    withDefaults(rule),
    directionsOf(order),
  ];
  return search.program(() => find(search, queue, complete, directions));
}
