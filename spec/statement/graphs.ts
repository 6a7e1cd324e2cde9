// Trees and graphs. What a statement promises of one is spread over its story and its input.

import type { Draft } from "../guess/draft.ts";
import type { Row } from "../guess/values.ts";
import { isList } from "../guess/values.ts";

const DENIED = String.raw`(?:\b(?:[Nn]o|not|n't|without|neither|nor|none)\b(?:(?!\bmay\b)[^.;]){0,70}?)`;
const PROPERTIES = {
  tree: /\btrees?\b/,
  simple: /\bsimple\b(?: \w+){0,3} graph|graph(?: \w+){0,3} simple|\bsimple\b(?= *(?:\p{sc=Han}|[,。]|$))/u,
  loopless: new RegExp(`${DENIED}(?:loops?|to itself|with itself)`),
  single: new RegExp(
    `${DENIED}(?:multi(?:ple|-)? ?(?:edges|roads)|parallel|duplicate|twice|more than (?:1|once))|atmost (?:1 (?:\\w+ )?(?:edge|road|way|route|path)|once)|\\[i\\],\\S+\\)≠\\(\\S+\\[j\\]`,
  ),
  connected:
    /(?<!not |dis|may (?:\w+ )?|strongly )connected(?= (?!comp)(?:\w+ ){0,3}graph|[.,。 ]*(?:and\b|[的图无]|\n))|(?:get|reach|travel|go|move|walk|path|reachable)\b[^.\n]* (?:any|every|each) (?:other|2|pair)|任意[2两]|互达|reachable from any|any \w+ (?:is|may be) reach/,
  acyclic: /acyclic|\bDAG\b|(?:no|without|not contain|not have) (?:\w+ )?cycles?|forest/,
  directed: /(?<!un|bi|non-|not )directed|1-way|one-way|单向/,
};
/** The words that count as understood once a tree or a graph has been added. */
export const GRAPH_WORDS =
  /\b(?:trees?|graph|simple|(?:un)?directed|connected|acyclic|cycles|(?:self[- ]?)?loops?|multi\w*|edges?|forms?|vertices|roads?|no|not|nor|any|other|travel|reach\w*|path|between|pair|atmost 1|atmost once|itself)\b/g;

function hasEdges({ values, rounds, isGrid, opening }: Row): boolean {
  return (
    rounds !== undefined &&
    !isGrid &&
    !opening &&
    values.length > 1 &&
    values.slice(0, 2).every((value) => !value.isText && !isList(value))
  );
}

/**
 * Adds the trees and graphs that `text` describes, and returns whether there were any. `text` has a line for each
 * sentence.
 */
export function readGraphs(draft: Draft, text: string): boolean {
  const says = (property: keyof typeof PROPERTIES): boolean => PROPERTIES[property].test(text);
  const ranges = (size: string): string[] => [`1..${size}`, `0..${size}-1`];
  let isRead = false;
  for (const row of draft.rows) {
    const [first, second] = row.values;
    const [, size] = /^(\w+)-1$/.exec((first && isList(first) ? first.length : row.rounds) ?? "") ?? [];
    // n-1 pairs of vertices are a tree in all but a few problems, and a tree is a valid input for those too.
    if (
      size &&
      ((hasEdges(row) && (says("tree") || says("connected") || first.words.length > 2)) ||
        (says("tree") && !row.rounds && row.values.length === 1))
    ) {
      const isByIndex = !hasEdges(row) && draft.conditionsOf(row).some((condition) => / i\b/.test(condition));
      const ordered = hasEdges(row) ? [] : [`1 <= ${first.name}[i] ${first.first === 2 ? "<" : "<="} i`];
      const isAdded =
        isByIndex ||
        draft.add(
          row,
          ...(first.first === 2 || hasEdges(row) ? ranges(size).map((range) => `a tree on ${range}`) : []),
          ...ordered,
        );
      isRead ||= isAdded;
    } else if (hasEdges(row) && !isRead) {
      const count = row.scope.find(
        ({ name }) => first.atMost.includes(name) && second.atMost.includes(name) && name !== row.rounds,
      );
      const isGraph = /\b(?:edges?|roads?|graph|vertices|cycles?)\b|[边路图桥]|互达/.test(text) && count !== undefined;
      const has = (pattern: RegExp): boolean => draft.conditionsOf(row).some((condition) => pattern.test(condition));
      const isLoopless = says("loopless") || has(new RegExp(`${first.name} (?:!=|<) ${second.name}`));
      const properties = [
        (says("simple") || (says("single") && isLoopless)) && "simple",
        says("connected") && "connected",
        (says("directed") || (says("acyclic") && !/undirected|forest|bidirectional|无向/.test(text))) && "directed",
        says("acyclic") && "acyclic",
      ].filter(Boolean);
      if (!isGraph) continue;
      // A word may be about something else, such as the answer, and the samples then refute it.
      const kept = [
        properties,
        ...properties.map((left) => properties.filter((property) => property !== left)).reverse(),
      ];
      const graphs = kept.flatMap((some) =>
        ranges(count.name).map((range) => ["a", ...some, "graph on", range].join(" ")),
      );
      isRead = (properties.length > 0 || /\bgraph\b|图/.test(text)) && draft.add(row, ...graphs);
      if (isRead && !properties.includes("simple") && says("loopless"))
        draft.add(row, `${first.name} != ${second.name}`);
      if (isRead && !properties.includes("simple") && says("single"))
        draft.add(row, `distinct ${first.name} ${second.name}`);
    }
  }
  return isRead;
}
