import { phrase, type Text } from "../words/phrase.ts";
import { readHeader } from "./header.ts";
import { readLayout } from "./layout.ts";
import type { Spec } from "./spec.ts";
import { SpecLine } from "./tokens.ts";

const INVISIBLE = new RegExp(`[\\u200b\\u2060\\ufeff${"\u001a"}]`, "g");
const FENCE = /^\s*```\w*\s*$/;

/** Throws a UserError with the line, the column and what was expected there. */
export function parseSpec(text: string, source: Text): Spec {
  const texts = text
    .replace(INVISIBLE, "")
    .split(/\r*\n|\r/)
    .map((line) => (FENCE.test(line) ? "" : line));
  const { header, layout } = readHeader(texts, source);
  if (layout.length === 0) new SpecLine(source, 1, texts[0]).fail(phrase.specError.noLayout, 0);
  return { ...header, ...readLayout(layout) };
}
