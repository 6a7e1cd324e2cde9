// Names the values of a line after the clues, and prices each mismatch between a value and its clue.

import type { Clue } from "./clues.ts";
import { nameOf } from "./clues.ts";
import type { Column, Lines } from "./shape.ts";

export const NUMBER = /^-?(?:0|[1-9]\d*)(?:\.(\d{1,30}))?$/;
/** Begins the name of a value that has no clue. */
export const UNNAMED = "_";

const COSTS = { unnamed: 1.3, unused: 2, unusedIfDoubtful: 0.15, wrongType: 2, wrongCount: 1.2, unstatedCount: 0.5 };
const LOOK_AHEAD = 6;

/**
 * A line of so many single values, and then perhaps a list. A numeric `list` is the index of the value that gives its
 * length.
 */
export interface Pattern {
  readonly singles: number;
  readonly list?: string | number;
  readonly isLine?: boolean;
}

/** How far the search has come through the clues. */
export interface Progress {
  readonly next: number;
  readonly names: readonly string[];
  readonly cost: number;
}

export function costOfUnused(clues: readonly Clue[]): number {
  return clues.reduce((sum, { isDoubtful }) => sum + (isDoubtful ? COSTS.unusedIfDoubtful : COSTS.unused), 0);
}

interface Place extends Omit<Column, "name"> {
  readonly rounds: string | undefined;
  readonly words: readonly string[];
}

function mismatchCost({ length, rounds, words, isLine }: Place, clue: Clue, names: readonly string[]): number {
  const isText = words.some((word) => !/^[-+]?[\d.]*\d$/.test(word));
  const isDigits = words.every((word) => /^\d+$/.test(word)) && words.some((word) => word.length > 1);
  const mayBeDigits = clue.length !== rounds && (clue.type === "digits" || clue.isIndexed === true);
  // For a spelled value, the clue's length counts characters, and not words.
  const isSpelled = !length && (isText || clue.type === "text" || (isDigits && mayBeDigits));
  const has = [rounds, length].filter((count) => count !== undefined);
  const stated = [clue.rounds, isSpelled && !has.includes(clue.length ?? "") ? undefined : clue.length].filter(
    (count) => count !== undefined,
  );
  // A count is weak evidence if it names an unknown value, or is so small that its lines may be listed one by one.
  const weight = (count: string): number =>
    /^[2-4]$/.test(count) || (count.match(/[A-Za-z]\w*/g) ?? []).some((name) => !names.includes(name)) ? 0.25 : 1;
  const missed = stated.filter((count) => !has.includes(count)).reduce((sum, count) => sum + weight(count), 0);
  const unstated = has.filter((count) => !stated.includes(count)).length;
  return (
    missed * COSTS.wrongCount +
    unstated * COSTS.unstatedCount * (length && !clue.length && !clue.isIndexed ? 3 : 1) +
    (isText && (clue.type === "number" || clue.type === "real") ? COSTS.wrongType : 0) +
    (!isText && clue.type === "text" ? 0.3 : 0) +
    (!length && clue.length && isSpelled && !isText && clue.type !== "text" ? 0.4 : 0) +
    (isLine && clue.type !== "line" ? COSTS.wrongType : 0) +
    (clue.isDoubtful ? 0.3 : 0)
  );
}

/**
 * Each value in turn takes the best of the next few clues, or none. `isEager` favours a clue that is costly to leave
 * unused.
 */
export function nameColumns(
  { singles, list, isLine }: Pattern,
  lines: Lines,
  rounds: string | undefined,
  clues: readonly Clue[],
  from: Progress,
  isEager = true,
): { columns: Column[]; progress: Progress } {
  const columns: Column[] = [];
  let { next, names, cost } = from;
  const unnamed = COSTS.unnamed * (rounds && clues.some((clue) => clue.rounds === rounds) ? 0.6 : 1);
  for (let at = 0; at < singles + (list === undefined ? 0 : 1); at++) {
    const length = at < singles ? undefined : typeof list === "number" ? columns[list].name : list;
    const words = lines.slice(0, 50).flatMap((line) => line.slice(at, length || isLine ? at + 20 : at + 1));
    const choices = clues.slice(next, next + LOOK_AHEAD).map((clue, skipped) => ({
      clue,
      next: next + skipped + 1,
      cost:
        costOfUnused(clues.slice(next, next + skipped)) + mismatchCost({ length, rounds, words, isLine }, clue, names),
    }));
    // Taking a clue also saves what it would cost to leave it unused.
    const net = (choice: (typeof choices)[number]): number =>
      choice.cost - (isEager ? costOfUnused([choice.clue]) / 2 : 0);
    const [best] = choices.filter((choice) => net(choice) < unnamed).sort((a, b) => net(a) - net(b));
    const wanted = best && nameOf(best.clue);
    const name = !wanted ? `${UNNAMED}${names.length}` : names.includes(wanted) ? `${wanted}_${names.length}` : wanted;
    columns.push({ name, length, isLine, clue: best?.clue });
    [next, names, cost] = [best?.next ?? next, [...names, name], cost + (best?.cost ?? unnamed + (isLine ? 4 : 0))];
  }
  return { columns, progress: { next, names, cost } };
}
