// Inputs of a problem whose spec is only a guess. One that does not fit the guess is still an input, kept as its text.

import { readCases } from "../../spec/read.ts";
import type { Case, Layout } from "../../spec/spec.ts";
import { InputError } from "../../text/input-error.ts";
import type { OnDeparture } from "../../text/lines.ts";
import type { Text } from "../../words/phrase.ts";
import { refit } from "./edits.ts";

/** A longer input stays raw until it fails, as parsing every test of a large package would be slow. */
const LONGEST_READ_AT_ONCE = 100_000;

function rawCase(given: string): Case {
  const lines = given.replace(/^\ufeff/, "").replace(/\r*\n|\r/g, "\n");
  const text = lines.endsWith("\n") ? lines : `${lines}\n`;
  let cost = 0;
  for (const [word] of text.matchAll(/\S+/g)) cost += word.length < 20 && /^-?[\d.]+$/.test(word) ? 1 : word.length;
  return { isRaw: true, text, cost, values: [], weight: text.length, totals: [] };
}

/** The cases of the text, or undefined if it does not fit the layout. */
export function readIfFits(layout: Layout, text: string): Case[] | undefined {
  let fits = layout.body.length > 0;
  const onDeparture: OnDeparture = (_line, _cause, isMisfit) => {
    fits &&= !isMisfit;
  };
  try {
    const cases = readCases(layout, text, "", onDeparture);
    return fits ? cases : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** A single case keeps its own text, as a validator may mind how its numbers are written. */
function readLoosely(layout: Layout, text: string): Case[] {
  const raw = rawCase(text);
  const cases = text.length <= LONGEST_READ_AT_ONCE ? readIfFits(layout, raw.text) : undefined;
  return cases && layout.framing.kind === "single" ? [{ ...cases[0], text: raw.text }] : (cases ?? [raw]);
}

/** Only a written spec can refuse an input. `source` names the text in the error. */
export function parseInput(layout: Layout, isGuess: boolean, text: string, source: Text): Case[] {
  return isGuess ? readLoosely(layout, text) : readCases(layout, text, source);
}

/** The cases of an input with their values. A raw case is parsed, and is dropped if it does not fit. */
export function withValues(layout: Layout, input: readonly Case[]): Case[] {
  return input.flatMap((one) => (one.isRaw ? (readIfFits(layout, one.text) ?? []) : one));
}

/** Whether some value lies outside the layout's bounds, so that `refit` would change it. */
export function breaksBounds(layout: Layout, input: readonly Case[]): boolean {
  return withValues(layout, input).some(({ values, weight }) => refit(layout, values)?.weight !== weight);
}
