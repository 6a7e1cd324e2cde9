// The shape that fits all the samples and agrees best with the clues, by a cheapest-first search over its lines.

import type { Clue, Clues } from "./clues.ts";
import { costOfUnused, nameColumns } from "./naming.ts";
import type { Lines, Shape } from "./shape.ts";
import { fits } from "./shape.ts";
import type { State } from "./steps.ts";
import { CLOSING, MOST_TRIES, Steps } from "./steps.ts";

/** How much cost a state is forgiven for having read all of the samples, once the search is short of tries. */
const PROGRESS_BONUS = 30;

/**
 * A starting state for each framing: one case, a count of cases, a closing line, or cases up to the end of the file.
 */
function* framings(inputs: readonly Lines[], { values, cases }: Clues): Iterable<[State, Clue[]]> {
  const cursors = inputs.map((lines) => ({ lines, at: 0, known: new Map<string, number>() }));
  const start = { next: 0, names: [], cursors };
  yield [{ ...start, shape: { parts: [] }, cost: cases && cases !== "possible" ? 1.5 : 0 }, [...values]];
  if (inputs.every(([first]) => first.length === 1 && /^[1-9]\d*$/.test(first[0]))) {
    const {
      columns: [count],
      progress,
    } = nameColumns({ singles: 1 }, [["1"]], undefined, values, { ...start, cost: 0 });
    const inCase = values.map((clue) =>
      clue.rounds?.replace(/^\d\*/, "") === count.name ? { ...clue, rounds: undefined } : clue,
    );
    const cost = progress.cost + (cases === "counted" ? 0 : /^t$/i.test(count.name) ? -0.2 : cases ? 1.2 : 2.5);
    yield [
      { ...progress, cost, cursors: cursors.map((one) => ({ ...one, at: 1 })), shape: { parts: [], cases: count } },
      inCase,
    ];
  }
  const last = inputs[0][inputs[0].length - 1];
  const isClosed =
    last.every((word) => CLOSING.test(word) || (cases && /^[*.]$/.test(word))) &&
    inputs.every((lines) => lines.length > 1 && lines[lines.length - 1].join() === last.join());
  if (isClosed) yield [{ ...start, shape: { parts: [], cases: last }, cost: cases ? 0 : 1 }, [...values]];
  // Two lines of numbers are likelier one case than two.
  yield [
    {
      ...start,
      shape: { parts: [], cases: [] },
      cost: cases === "open" ? 0.5 : cases === "possible" ? 1 : values.length > 0 ? 4 : 7,
    },
    [...values],
  ];
}

function cheapest(
  start: State,
  clues: readonly Clue[],
  branches: Clues["branches"],
  inputs: readonly Lines[],
  ceiling: number,
): State | undefined {
  const steps = new Steps(clues, branches);
  const [queue, reached] = [[start], new Set<string>()];
  while (queue.length > 0 && steps.tries < MOST_TRIES) {
    // Once half the tries are gone, any shape is better than none, so the state that has come furthest goes first.
    const bonus = steps.tries > MOST_TRIES / 2 ? PROGRESS_BONUS : 0;
    const rank = ({ cost, cursors, isWhole }: State): number =>
      cost -
      bonus *
        (isWhole || bonus === 0
          ? 1
          : cursors.reduce((sum, { at, lines }) => sum + at / lines.length, 0) / cursors.length);
    const ranks = queue.map(rank);
    const [state] = queue.splice(ranks.lastIndexOf(Math.min(...ranks)), 1);
    if (state.cost >= ceiling) continue;
    if (state.isWhole) return state;
    const key = `${state.cursors.map(({ at }) => at)} ${state.next} ${state.cursors[0].known.size}`;
    if (state !== start && inputs.every((lines) => fits(state.shape, lines)))
      queue.push({ ...state, isWhole: true, cost: state.cost + costOfUnused(clues.slice(state.next)) });
    if (reached.has(key)) continue;
    reached.add(key);
    queue.push(...steps.after(state));
  }
  return queue.filter(({ isWhole, cost }) => isWhole && cost < ceiling).sort((a, b) => a.cost - b.cost)[0];
}

/** Returns undefined if no simple shape fits all the inputs. A lower cost means better agreement with the clues. */
export function shapeOf(inputs: readonly Lines[], clues: Clues): { shape: Shape; cost: number } | undefined {
  let best: State | undefined;
  for (const [start, values] of framings(inputs, clues))
    best = cheapest(start, values, clues.branches, inputs, best?.cost ?? Number.POSITIVE_INFINITY) ?? best;
  const { parts = [], cases } = best?.shape ?? {};
  // Unless a clue or the name t says that the rounds are cases, they may depend on each other, so keep them as a plain
  // repeat.
  if (
    !best ||
    !cases ||
    !("name" in cases) ||
    clues.cases === "counted" ||
    clues.cases === "open" ||
    /^t$/i.test(cases.name)
  )
    return best;
  return { cost: best.cost, shape: { parts: [{ columns: [cases] }, { count: cases.name, body: parts }] } };
}
