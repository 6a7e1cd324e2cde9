import type { Program, Setup } from "../built-in.ts";
import { directionsOf, NOWHERE, USUAL_ORDER } from "./directions.ts";
import { cellOf, directionOf, entryOf, turnsOf } from "./entry.ts";
import { BLOCKED, Search } from "./search.ts";
import { beginSearch, type StepRule, whyRefused, withDefaults } from "./step-rule.ts";

/** What one call takes in a contestant's recursive function. */
const FRAME_BYTES = 48;

/** The usual recursive search, on a stack of its own so that it can go a million deep. */
export function depthFirst(setup: Setup, rule: StepRule, order: string = USUAL_ORDER): Program {
  const { meter, tracer } = setup;
  const directions = directionsOf(order);
  const search = new Search(setup);
  const entries: number[] = [];
  const tried: number[] = [];
  const complete = withDefaults(rule);
  const { admits, expands, arrives, leaves } = complete;

  return search.program(() => {
    beginSearch(complete, search);
    entries[0] = entryOf(search.start, NOWHERE, -1);
    tried[0] = 0;
    for (let top = 0; top >= 0; ) {
      meter.step();
      const entry = entries[top];
      const cell = cellOf(entry);
      if (tried[top] === directions.length) {
        leaves?.(search, cell);
        top--;
        continue;
      }
      const direction = directions[tried[top]++];
      const target = search.step(cell, direction);
      if (target === BLOCKED) continue;
      const turns = turnsOf(entry) + (direction === directionOf(entry) ? 0 : 1);
      const taken = admits(search, target, direction, turns, cell);
      tracer?.leave(search.onBoard(cell), directionOf(entry), turnsOf(entry));
      tracer?.consider(
        search.onBoard(target),
        direction,
        turns,
        taken ? undefined : whyRefused(rule, search, target, direction, turns, cell),
      );
      if (!taken) continue;

      const answer = target === search.goal ? arrives(search, turns) : undefined;
      if (answer !== undefined) {
        tracer?.settle(search.onBoard(target), direction, turns);
        return answer;
      }
      const goesOn = target !== search.goal && (expands?.(search, target, direction, turns) ?? true);
      entries[++top] = entryOf(target, direction, turns);
      tried[top] = goesOn ? 0 : directions.length;
      meter.useMemory(top * FRAME_BYTES);
    }
    return false;
  });
}
