// A spec from a problem's samples, with its statement and its reference if those are at hand.

import { wordsOf } from "../../text/lines.ts";
import { readFacts } from "../statement/facts.ts";
import type { Statement } from "../statement/statement.ts";
import type { Clues } from "./clues.ts";
import { NO_CLUES } from "./clues.ts";
import { Draft } from "./draft.ts";
import { shapeOf } from "./search.ts";
import type { Lines } from "./shape.ts";
import { rowsOf } from "./values.ts";
import type { Written } from "./write.ts";
import { writeSpec } from "./write.ts";

const MOST_OUTPUT_LINES = 60;

export interface Guess {
  /** The spec for generating inputs. Its unstated bounds stay near the samples. */
  readonly narrow: Written;
  /** The spec for reading and shrinking inputs, as one that the user gives may lie far from the samples. */
  readonly wide: Written;
  /** The spec for shrinking an input that lies outside even the wide bounds. */
  readonly free: Written;
  /** The sentences that sound like promises and were not understood. */
  readonly promises: readonly string[];
}

function linesOf(text: string): Lines {
  return text
    .split(/\r*\n|\r/)
    .map(wordsOf)
    .filter(({ length }) => length > 0);
}

/** Splits a sample whose input runs into its output, at the line where the input agrees best with the statement. */
export function splitSample(text: string, { clues }: Statement): { input: string; output: string } {
  const lines = text.trimEnd().split("\n");
  const ways = lines.slice(1, MOST_OUTPUT_LINES).map((_, at) => {
    const [input, output] = [lines.slice(0, -at - 1), lines.slice(-at - 1)].map((part) => `${part.join("\n")}\n`);
    return { input, output, cost: shapeOf([linesOf(input)], clues[0])?.cost ?? Number.POSITIVE_INFINITY };
  });
  return ways.sort((a, b) => a.cost - b.cost)[0] ?? { input: text, output: "" };
}

/** Returns undefined if no simple shape fits all the inputs. `hints` come from how a program reads them. */
export function guessSpec(texts: readonly string[], statement?: Statement, hints: Clues = NO_CLUES): Guess | undefined {
  const inputs = texts.map(linesOf);
  if (inputs.length === 0 || inputs.some(({ length }) => length === 0)) return undefined;
  const stated = (statement?.clues ?? []).filter(({ values }) => values.length > 0);
  const cases = statement?.clues.at(-1)?.cases ?? hints.cases;
  for (const clues of [...stated, { ...hints, cases }, NO_CLUES]) {
    const { shape } = shapeOf(inputs, clues) ?? {};
    const draft = shape && new Draft(rowsOf(shape, inputs), texts);
    if (!draft?.readsSamples()) continue;
    const promises = statement ? readFacts(draft, statement.sentences) : [];
    const [narrow, wide, free] = [writeSpec(draft, "narrow"), writeSpec(draft, "wide"), writeSpec(draft, "free")];
    if ([narrow, wide, free].every(({ text }) => draft.readsSamples(text))) return { narrow, wide, free, promises };
  }
  return undefined;
}
