// The moves of the search for a shape: each line or repeat that all the samples could have next, with its cost.

import type { Clue, Clues } from "./clues.ts";
import type { Pattern, Progress } from "./naming.ts";
import { nameColumns } from "./naming.ts";
import type { Column, Cursor, Lines, Part, Shape } from "./shape.ts";
import { countAt, match, ROUND } from "./shape.ts";

/** How many parts are tried for each framing of the cases. */
export const MOST_TRIES = 12_000;
export const CLOSING = /^(?:0+(?:\.0+)?|-1|#|E(?:ND\w*|nd)|end|STOP)$/;
const MOST_COLUMNS = 12;
const MOST_BRANCHES = 9;
const MOST_IN_A_BRANCH = 6;
/** The cost of each part, and the extra costs of counts and repeats that no clue supports. */
const COSTS = { part: 1, offset: 0.5, double: 1.2, neverMany: 1.5, constant: 4, branches: 3, closed: 2 };

export interface State extends Progress {
  readonly shape: Shape;
  readonly cursors: readonly Cursor[];
  readonly isWhole?: boolean;
}

interface Step extends Progress {
  readonly part: Part;
}

export class Steps {
  tries = 0;

  constructor(
    private readonly clues: readonly Clue[],
    private readonly branches: Clues["branches"],
  ) {}

  /** The parts that all the inputs could have next. */
  *after(state: State, mayNest = true): Iterable<State> {
    for (const { part, ...progress } of this.all(state, mayNest)) {
      if (++this.tries > MOST_TRIES) return;
      const cursors = state.cursors.flatMap((cursor) => match([part], cursor) ?? []);
      if (cursors.length === state.cursors.length)
        yield {
          ...progress,
          cost: progress.cost + COSTS.part,
          cursors,
          shape: { ...state.shape, parts: [...state.shape.parts, part] },
        };
    }
  }

  private *all(state: State, mayNest: boolean): Iterable<Step> {
    const { cursors } = state;
    const counts = this.countsAt(state);
    const ahead = (count: string): Lines =>
      cursors.flatMap((cursor) => cursor.lines.slice(cursor.at, cursor.at + countAt(count, cursor)));
    yield* this.lineSteps(ahead("1"), undefined, counts, state);
    yield* this.closedSteps(counts, state);
    for (const [count, extra] of counts) {
      if (count === "1" || cursors.some((cursor) => countAt(count, cursor) > cursor.lines.length - cursor.at)) continue;
      const from = { ...state, cost: state.cost + extra };
      const inner = new Map([...counts, [ROUND, 1], [`${count}-${ROUND}+1`.replace("-1-#+1", "-#"), 1]]);
      for (const step of [...this.lineSteps(ahead(count), count, inner, from), ...this.branchSteps(ahead(count), from)])
        yield { ...step, part: { count, body: [step.part] } };
      const entered = cursors.filter((cursor) => countAt(count, cursor) > 0);
      if (!mayNest || extra > (this.clues.length > 0 ? 0 : 0.1) || /^\d/.test(count) || entered.length === 0) continue;
      for (const first of this.after({ ...from, shape: { parts: [] }, cursors: entered }, false))
        for (const { shape, ...second } of first.cost < from.cost + 4 ? this.after(first, false) : [])
          yield { next: second.next, names: second.names, cost: second.cost, part: { count, body: shape.parts } };
    }
  }

  /** Lines that nothing counts, up to a closing one. */
  private *closedSteps(counts: ReadonlyMap<string, number>, from: State): Iterable<Step> {
    const rests = from.cursors.map(({ lines, at }) => lines.slice(at));
    const until = rests[0].find((words) => words.every((word) => CLOSING.test(word)));
    const ends = rests.map((lines) => lines.findIndex((words) => words.join() === until?.join()));
    if (!until || from.shape.parts.length === 0 || ends.some((end) => end < 1)) return;
    const [lines, start] = [
      rests.flatMap((rest, at) => rest.slice(0, ends[at])),
      { ...from, cost: from.cost + COSTS.closed },
    ];
    for (const step of [...this.lineSteps(lines, undefined, counts, start), ...this.branchSteps(lines, start)])
      yield { ...step, part: { until, body: [step.part] } };
  }

  /** Each formula that could count something here, with its cost. */
  private countsAt({ cursors, next }: State): Map<string, number> {
    const counts = new Map<string, number>();
    const [{ known, lines, at }] = cursors;
    for (const name of known.keys()) {
      const isMany = cursors.some((cursor) => countAt(name, cursor) > 1);
      counts.set(name, isMany ? 0.1 : COSTS.neverMany);
      if (isMany) counts.set(`${name}-1`, COSTS.offset).set(`${name}+1`, COSTS.double).set(`2*${name}`, COSTS.double);
    }
    for (const size of [lines.length - at, lines[at]?.length]) if (size > 4) counts.set(String(size), COSTS.constant);
    // Two lines with one value each are simpler as two values than as a repeat.
    for (const { length, rounds } of this.clues.slice(next, next + 4))
      for (const count of [length, rounds === "2" && !length ? undefined : rounds]) if (count) counts.set(count, 0);
    return new Map([...counts].filter(([count]) => cursors.every((cursor) => countAt(count, cursor) >= 0)));
  }

  private *lineSteps(
    lines: Lines,
    rounds: string | undefined,
    counts: ReadonlyMap<string, number>,
    from: State,
  ): Iterable<Step> {
    const widths = new Set(lines.map(({ length }) => length));
    const width = lines[0]?.length ?? 0;
    const isMixed = [/^-?\d+$/, /^[A-Za-z]{2,}$/].every((pattern) => lines[0]?.some((word) => pattern.test(word)));
    const patterns: [Pattern, number][] = [];
    if (widths.size === 1 && width <= MOST_COLUMNS) patterns.push([{ singles: width }, 0]);
    // Lines that always have two or three values are likelier single ones than a list that happens to be so short.
    const hasFixedWidth = (list: string): boolean =>
      widths.size === 1 && rounds !== undefined && width <= (list === rounds ? 3 : 2);
    for (const [list, cost] of counts) {
      if (!isMixed)
        patterns.push([
          { singles: 0, list },
          cost + (hasFixedWidth(list) && cost > 0 ? width : 0) + (list === rounds && cost > 0 ? 0.2 : 0),
        ]);
      if (cost === 0) patterns.push([{ singles: 1, list }, 0.5]);
    }
    for (let singles = 1; singles <= 3; singles++)
      for (let list = 0; list < singles; list++)
        if (lines.length > 0 && lines.every((words) => Number(words[list]) === words.length - singles))
          patterns.push([{ singles, list }, widths.size > 1 ? 0 : 1]);
    const isText = lines.every((words) => words.some((word) => /[^\d.-]/.test(word)));
    if (isText && lines.some(({ length }) => length > 1)) patterns.push([{ singles: 1, isLine: true }, 0]);
    const couldFit = ([{ singles, list }]: [Pattern, number]): boolean =>
      typeof list !== "string" ||
      list.includes(ROUND) ||
      lines.length === 0 ||
      from.cursors.some((cursor) => [0, width - singles].includes(countAt(list, cursor)));
    for (const [pattern, extra] of patterns.filter(couldFit)) {
      const ways = [true, false].map((isEager) => nameColumns(pattern, lines, rounds, this.clues, from, isEager));
      for (const { columns, progress } of ways[0].progress.next === ways[1].progress.next ? ways.slice(0, 1) : ways)
        yield { ...progress, cost: progress.cost + extra, part: { columns } };
    }
  }

  private *branchSteps(lines: Lines, from: State): Iterable<Step> {
    const seen = new Map(lines.map((words) => [words[0], words.length - 1]));
    const known = [...seen].filter(([word, width]) => this.branches.get(word)?.length === width);
    const isStated = seen.size > 0 && known.length === seen.size && this.branches.size > 1;
    // The branches of a "one of" begin with words or signs, or are numbered from 0 or 1.
    const isLikely =
      [/^\d$/, /^[A-Za-z]+$/, /^[^\w.#]$/].some((pattern) => [...seen.keys()].every((word) => pattern.test(word))) &&
      lines.every((words) => words.length <= MOST_IN_A_BRANCH && !(Number(words[0]) > seen.size + 1));
    const widthsDiffer = new Set(seen.values()).size > 1 && seen.size <= Math.min(MOST_BRANCHES, lines.length - 1);
    if (!isStated && !(isLikely && widthsDiffer)) return;
    const isNumbered = /^\d/.test(lines[0]?.[0] ?? "1");
    const stated = isStated
      ? [...this.branches].filter(([word]) => seen.has(word) || (isNumbered && /^\d$/.test(word)))
      : [];
    const branches = new Map<string, Column[]>();
    for (const [word, singles] of [...stated.map(([word, { length }]) => [word, length] as const), ...seen]) {
      const own = lines.filter(([first]) => first === word).map((words) => words.slice(1));
      branches.set(
        word,
        nameColumns({ singles }, own, undefined, this.branches.get(word) ?? [], { ...from, next: 0 }).columns,
      );
    }
    // Skip the clues that only repeat the names of the branches' values.
    const bases = [...branches.values()].flat().map(({ clue }) => clue?.base);
    const next = this.clues.findIndex(
      (clue, at) => at >= from.next && !bases.includes(clue.base) && !clue.rounds && !clue.isDoubtful,
    );
    yield {
      names: from.names,
      next: next < 0 ? this.clues.length : next,
      cost: from.cost + (isStated ? -0.5 : COSTS.branches),
      part: { branches },
    };
  }
}
