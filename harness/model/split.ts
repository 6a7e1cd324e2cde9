import type { Input } from "./input.ts";

/** Inputs made from parts of another. A `position` counts queries through the whole input, from 0. */
export interface Split<Case> {
  /** Which case a position lies in, and which of its queries it is. */
  locate(input: Input<Case>, position: number): [index: number, query: number];
  /** Halves the cases, or the queries if there is only one case. */
  halves(input: Input<Case>): Input<Case>[];
  queryAlone(input: Input<Case>, position: number): Input<Case>;
  upToQuery(input: Input<Case>, position: number): Input<Case>;
  eachQueryAlone(input: Input<Case>): Case[];
}

/** `slice` gives a case with only some of its queries. By default a case is one query. */
export function splitBy<Case>(
  queriesIn: (one: Case) => number = () => 1,
  slice: (one: Case, from: number, to?: number) => Case = (one) => one,
): Split<Case> {
  const locate: Split<Case>["locate"] = (input, position) => {
    let [index, query] = [0, position];
    while (query >= queriesIn(input[index])) query -= queriesIn(input[index++]);
    return [index, query];
  };
  return {
    locate,
    halves(input) {
      if (input.length > 1) return [input.slice(0, input.length >> 1), input.slice(input.length >> 1)];
      const middle = queriesIn(input[0]) >> 1;
      return [[slice(input[0], 0, middle)], [slice(input[0], middle)]];
    },
    queryAlone(input, position) {
      const [index, query] = locate(input, position);
      return [slice(input[index], query, query + 1)];
    },
    upToQuery(input, position) {
      const [index, query] = locate(input, position);
      return [...input.slice(0, index), slice(input[index], 0, query + 1)];
    },
    eachQueryAlone(input) {
      const singles: Case[] = [];
      for (const one of input) for (let at = 0; at < queriesIn(one); at++) singles.push(slice(one, at, at + 1));
      return singles;
    },
  };
}
