// Comparing outputs word by word. Spacing alone is never a wrong answer.

import type { Comparison } from "../../harness/judge/outcome.ts";
import { spoiled, uncompared } from "../../harness/judge/outcome.ts";
import type { Answer, Input } from "../../harness/model/input.ts";
import type { Case, Spec } from "../../spec/spec.ts";
import { phrase } from "../../words/phrase.ts";

type Leniency = Pick<Spec, "anyCase" | "tolerance" | "isAbsolute">;

const REAL = /^[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?$/i;
const LINE_END = 10;
const AGREED: Omit<Comparison, "compared"> = { wrong: [], looseSpacing: false };

function sameWord({ anyCase, tolerance, isAbsolute }: Leniency, actual: string, expected: string): boolean {
  if (actual === expected || (anyCase && actual.toLowerCase() === expected.toLowerCase())) return true;
  if (tolerance === undefined) return false;
  const [got, wanted] = [actual, expected].map((word) => (REAL.test(word) ? Number(word) : Number.NaN));
  const scale = Math.max(1, Math.abs(wanted));
  // Absolute or relative, as judges have it. Rounding must not take a difference of just the tolerance past it.
  return Math.abs(got - wanted) <= (isAbsolute ? tolerance : tolerance * scale) + 1e-15 * scale;
}

/** The index of the first word that differs or that only one output has, or -1. */
export function firstDifference(leniency: Leniency, actual: readonly string[], expected: readonly string[]): number {
  const at = expected.findIndex((word, place) => place >= actual.length || !sameWord(leniency, actual[place], word));
  return at < 0 && actual.length > expected.length ? expected.length : at;
}

/** Whether each word is the same, or is a longer number that the other may be a rounding of. */
function roundsTo(leniency: Leniency, actual: readonly string[], expected: readonly string[]): boolean {
  const decimals = (word: string): number => /^-?\d+\.(\d+)$/.exec(word)?.[1].length ?? 0;
  const isRounded = (word: string, at: number): boolean =>
    decimals(word) > 0 &&
    decimals(actual[at]) > decimals(word) &&
    sameWord({ tolerance: 0.5 * 10 ** -decimals(word), isAbsolute: true }, actual[at], word);
  return (
    actual.length === expected.length &&
    expected.every((word, at) => sameWord(leniency, actual[at], word) || isRounded(word, at))
  );
}

/** Whether two outputs have the same words. Stops at the first difference, as splitting a long output whole is slow. */
function agree(leniency: Leniency, output: Uint8Array, answer: Answer): boolean {
  let start = 0;
  for (let at = 0; at < answer.length && output[at] === answer[at]; at++) if (answer[at] === LINE_END) start = at;
  const [actual, expected] = [output, answer].map((bytes) =>
    Buffer.from(bytes.subarray(start))
      .toString()
      .matchAll(/[^ \t-\r]+/g),
  );
  for (const [word] of expected) {
    const { value } = actual.next();
    if (!value || !sameWord(leniency, value[0], word)) return false;
  }
  return actual.next().done === true;
}

function linesOf(output: Uint8Array): string[][] {
  const lines = Buffer.from(output).toString().split("\n");
  return lines.map((line) => line.split(/[ \t-\r]+/).filter(Boolean)).filter(({ length }) => length > 0);
}

/**
 * How many lines of the output each case has, if some simple rule gives the total: the same for all, or one for each
 * of some count in the case. A rule that fits by chance misleads nobody, as each suspect is then run alone.
 */
function linesForEach(cases: Input<Case>, total: number): number[] | undefined {
  const counts = cases[0].values.map((_, slot) => cases.map(({ values }) => Number(values[slot])));
  for (const times of [0, 1, 2]) {
    for (const count of times === 0 ? [cases.map(() => 0)] : counts) {
      const extra = (total - times * count.reduce((sum, one) => sum + one, 0)) / cases.length;
      const lines = count.map((one) => times * one + extra);
      if (Number.isInteger(extra) && lines.every((one) => one >= 0)) return lines;
    }
  }
  return undefined;
}

export function compareOutputs(leniency: Leniency, output: Uint8Array, answer: Answer, cases: Input<Case>): Comparison {
  // Two outputs that say nothing agree, but nothing has been compared.
  const compared = answer.some((byte) => byte > 32) ? cases.length : 0;
  if (Buffer.compare(output, answer) === 0) return { ...AGREED, compared };
  if (cases.length === 1 && leniency.tolerance === undefined)
    return agree(leniency, output, answer) ? { ...AGREED, compared } : { ...AGREED, wrong: [0], compared: 1 };
  const [actual, expected] = [linesOf(output), linesOf(answer)];
  if (firstDifference(leniency, actual.flat(), expected.flat()) < 0) return { ...AGREED, compared };
  if (leniency.tolerance !== undefined && roundsTo(leniency, actual.flat(), expected.flat()))
    return uncompared(phrase.declared.tooFewDigits);
  if (cases.length === 1) return { ...AGREED, wrong: [0], compared: 1 };
  const lengths = actual.length === expected.length ? linesForEach(cases, expected.length) : undefined;
  if (!lengths) return spoiled("mismatch");
  let end = 0;
  const wrong = lengths.flatMap((length, at) => {
    end += length;
    const [got, wanted] = [actual, expected].map((lines) => lines.slice(end - length, end).flat());
    return firstDifference(leniency, got, wanted) < 0 ? [] : at;
  });
  return { ...AGREED, wrong, compared: cases.length };
}

/**
 * Joins the outputs that cases gave alone into what a run of them all should print. A label such as "Case #1:" is
 * renumbered where `output`, the whole run's, does so. Undefined if `output` has another number of words.
 */
export function joinOutputs(alone: readonly Answer[], output: Uint8Array): Answer | undefined {
  const words = linesOf(output).flat();
  let at = 0;
  const unpadded = (text: string): string => text.replace(/(?<!\d)0+(?=\d)/g, "");
  const lines = alone.flatMap((one, index) => {
    const own = linesOf(one);
    // A label comes before its answer, so a plain number at the end of the output is not a label.
    const last = at + own.flat().length - 1;
    return own.map((line) =>
      line.map((word) => {
        const numbered = unpadded(word).replace(/(?<!\d)[01](?!\d)/, (first) => String(Number(first) + index));
        const isLabel = (at < last || /[^\d.-]/.test(word)) && unpadded(words[at] ?? "") === numbered;
        at++;
        return isLabel ? words[at - 1] : word;
      }),
    );
  });
  return at === words.length ? Buffer.from(lines.map((line) => `${line.join(" ")}\n`).join("")) : undefined;
}

/** Cleans a file of answers of the invisible characters and odd spaces that editors and pasting leave. */
export function asAnswer(text: string): Answer {
  return Buffer.from(
    text
      .replace(/[\u200b\u2060\ufeff]/g, "")
      .replaceAll("\u001a", "")
      .replace(/[^\S \r\n]/g, " "),
  );
}
