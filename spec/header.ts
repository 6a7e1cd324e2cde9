// The `key: value` lines of a spec, and its samples.

import { phrase, type Text } from "../words/phrase.ts";
import { clip } from "../words/wording.ts";
import type { Excerpt, Header, Helper } from "./spec.ts";
import { HELPERS, SPEC_FORMAT } from "./spec.ts";
import type { Expectation } from "./tokens.ts";
import { plainSigns, SpecLine } from "./tokens.ts";

const says = phrase.specError;

/** A sample's heading may lack the colon, as in a statement. A Chinese key matches only so that its error lists the keys. */
const KEY =
  /^\s*(?!repeat |one of)([a-z]+(?: [a-z]+)?|\p{sc=Han}+)(?: #?\d+)?(?:\s*:\s*|(?<=sample \w+put(?: #?\d+)?)\s*$)/iu;
/** A blank line or a comment after a sample. A sample may hold a # too, but seldom with words after it. */
const COMMENT = /^\s*(?:$|#+ *\p{L}{2,}.* |# +\p{L}{2})/u;
const KEYS = ["format", "guess", "name", "time", "memory", ...HELPERS, "compare", "sample input", "sample output"];
const NUMBER = String.raw`\d*\.?\d+(?:e-?\d+)?`;

/** A number above 0, with one of these units or with none. */
function amount(value: string, units: Record<string, number>): number | undefined {
  const [, number, unit] = new RegExp(`^(${NUMBER})\\s*([a-z]*)$`).exec(value.toLowerCase()) ?? [];
  const scaled = Number(number) * (Object.hasOwn(units, unit) ? units[unit] : Number.NaN);
  return scaled > 0 && Number.isFinite(scaled) ? scaled : undefined;
}

function readSetting(header: Header, key: string, line: SpecLine, start: number): void {
  const written = line.text.slice(start).replace(/\s+#.*|\s+$/, "");
  const value = plainSigns(written);
  const expected = (expectation: Expectation): never =>
    line.fail(expectation(written ? clip(written, 30) : null), start);
  switch (key) {
    case "format":
      if (/^\d+$/.test(value) && Number(value) > SPEC_FORMAT) line.fail(says.newerFormat(value, SPEC_FORMAT), start);
      return void (Number(value) === SPEC_FORMAT || expected((found) => says.format(SPEC_FORMAT, found)));
    case "guess":
      header.isGuess = true;
      return;
    case "name":
      header.name = written || expected(says.problemName);
      return;
    case "time":
      header.seconds = amount(value, { s: 1, second: 1, seconds: 1, ms: 0.001 }) ?? expected(says.time);
      return;
    case "memory":
      header.memoryMb = amount(value, { kb: 1 / 1024, mb: 1, mib: 1, gb: 1024 }) ?? expected(says.memory);
      return;
    case "compare":
      for (const option of value.split(/\s*,\s*/)) {
        if (option === "any case") header.anyCase = true;
        else if (option === "absolute") header.isAbsolute = true;
        else if (option === "checker") header.needsChecker = true;
        else if (option !== "words" && option !== "tokens")
          header.tolerance =
            amount(option.replace(/^within |.*/, "").replace("10^-", "1e-"), { "": 1 }) ?? expected(says.compare);
      }
      return;
    default:
      header.programs[key as Helper] = written.replace(/^"(.*)"$/, "$1") || expected(says.programFile);
  }
}

/** A sample keeps its own spaces, and loses only the indentation that all its lines share. */
function excerptOf(lines: readonly string[], line: number): Excerpt {
  const indent = lines.reduce(
    (least, text) => (text.trim() ? Math.min(least, text.search(/\S/)) : least),
    Number.POSITIVE_INFINITY,
  );
  return {
    line,
    text: `${lines
      .map((text) => text.slice(indent))
      .join("\n")
      .trimEnd()}\n`,
  };
}

/** Splits the lines of a spec into its header and the lines that describe the input. */
export function readHeader(texts: readonly string[], source: Text): { header: Header; layout: SpecLine[] } {
  const header: Header = { programs: {}, samples: [] };
  const layout: SpecLine[] = [];
  const keyOf = (text: string): string | undefined => KEY.exec(plainSigns(text.slice(0, 200)))?.[1].toLowerCase();
  const seen = new Set<string>();
  let input: { excerpt: Excerpt; title: SpecLine } | undefined;
  const requireOutput = (): void => input?.title.fail(says.noSampleOutput, 0);
  for (let at = 0; at < texts.length; at++) {
    const [line, key] = [new SpecLine(source, at + 1, texts[at]), keyOf(texts[at])];
    if (key === undefined) {
      if (!line.isOver) layout.push(line);
      continue;
    }
    if (!KEYS.includes(key)) line.expected((found) => says.key(KEYS, found));
    const start = KEY.exec(plainSigns(line.text))?.[0].length ?? 0;
    if (!key.startsWith("sample")) {
      if (seen.has(key)) line.fail(says.repeatedKey(key));
      seen.add(key);
      readSetting(header, key, line, start);
      continue;
    }
    const rest = line.text.slice(start);
    const [first, lines] = rest.trim() ? [at + 1, [rest]] : [at + 2, []];
    while (at + 1 < texts.length && !KEYS.includes(keyOf(texts[at + 1]) ?? "")) lines.push(texts[++at]);
    while (lines.length > 1 && COMMENT.test(lines[lines.length - 1])) lines.pop();
    const excerpt = excerptOf(lines, first);
    if (excerpt.text.trim() === "")
      line.fail(key === "sample input" ? says.emptySampleInput : says.emptySampleOutput, 0);
    if (key === "sample input") requireOutput();
    else
      header.samples.push({
        input: input?.excerpt ?? line.fail(says.noSampleInput, 0),
        output: excerpt,
      });
    input = key === "sample input" ? { excerpt, title: line } : undefined;
  }
  requireOutput();
  return { header, layout };
}
