// The lines of a spec that begin with a key and a colon, and the samples that follow theirs.

import { clip } from "../words/wording.ts";
import type { Excerpt, Header, Helper } from "./spec.ts";
import { HELPERS, SPEC_FORMAT } from "./spec.ts";
import { plainSigns, SpecLine } from "./tokens.ts";

/** A statement heads its samples with no colon. */
const KEY = /^\s*(?!repeat |one of)([a-z]+(?: [a-z]+)?)(?: #?\d+)?(?:\s*:\s*|(?<=sample \w+put(?: #?\d+)?)\s*$)/i;
/** A sample may hold a # too, but hardly one that words follow. */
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
  const expected = (what: string): never =>
    line.fail(
      `expected ${what}, but found ${written ? JSON.stringify(clip(written, 30)) : "the end of the line"}`,
      start,
    );
  switch (key) {
    case "format":
      if (/^\d+$/.test(value) && Number(value) > SPEC_FORMAT)
        line.fail(
          `this spec is of format ${value}, newer than this linkdiff reads (${SPEC_FORMAT}). Upgrade linkdiff`,
          start,
        );
      return void (Number(value) === SPEC_FORMAT || expected(String(SPEC_FORMAT)));
    case "guess":
      header.isGuess = true;
      return;
    case "name":
      header.name = written || expected("the problem's name");
      return;
    case "time":
      header.seconds =
        amount(value, { s: 1, second: 1, seconds: 1, ms: 0.001 }) ?? expected('a time, such as "2 s" or "500 ms"');
      return;
    case "memory":
      header.memoryMb =
        amount(value, { kb: 1 / 1024, mb: 1, mib: 1, gb: 1024 }) ?? expected('an amount, such as "256 MB"');
      return;
    case "compare":
      for (const way of value.split(/\s*,\s*/)) {
        if (way === "any case") header.anyCase = true;
        else if (way === "absolute") header.isAbsolute = true;
        else if (way === "checker") header.needsChecker = true;
        else if (way !== "words" && way !== "tokens")
          header.tolerance =
            amount(way.replace(/^within |.*/, "").replace("10^-", "1e-"), { "": 1 }) ??
            expected('"words", "any case", "within 1e-6" or "checker"');
      }
      return;
    default:
      header.programs[key as Helper] = written.replace(/^"(.*)"$/, "$1") || expected("the file of a program");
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

/** Parts the lines of a spec into its header and the lines that describe the input. */
export function readHeader(texts: readonly string[], source: string): { header: Header; layout: SpecLine[] } {
  const header: Header = { programs: {}, samples: [] };
  const layout: SpecLine[] = [];
  const keyOf = (text: string): string | undefined => KEY.exec(plainSigns(text.slice(0, 200)))?.[1].toLowerCase();
  const seen = new Set<string>();
  let input: { excerpt: Excerpt; title: SpecLine } | undefined;
  const requireOutput = (): void => input?.title.fail('expected "sample output:" after this sample input', 0);
  for (let at = 0; at < texts.length; at++) {
    const [line, key] = [new SpecLine(source, at + 1, texts[at]), keyOf(texts[at])];
    if (key === undefined) {
      if (!line.isOver) layout.push(line);
      continue;
    }
    if (!KEYS.includes(key)) line.expected(`one of ${KEYS.map((known) => `"${known}"`).join(", ")} before the colon`);
    const start = KEY.exec(plainSigns(line.text))?.[0].length ?? 0;
    if (!key.startsWith("sample")) {
      if (seen.has(key)) line.fail(`expected "${key}:" only once`);
      seen.add(key);
      readSetting(header, key, line, start);
      continue;
    }
    const rest = line.text.slice(start);
    const [first, lines] = rest.trim() ? [at + 1, [rest]] : [at + 2, []];
    while (at + 1 < texts.length && !KEYS.includes(keyOf(texts[at + 1]) ?? "")) lines.push(texts[++at]);
    while (lines.length > 1 && COMMENT.test(lines[lines.length - 1])) lines.pop();
    const excerpt = excerptOf(lines, first);
    if (excerpt.text.trim() === "") line.fail(`expected the ${key} below this line`, 0);
    if (key === "sample input") requireOutput();
    else
      header.samples.push({
        input: input?.excerpt ?? line.fail('expected "sample input:" before this', 0),
        output: excerpt,
      });
    input = key === "sample input" ? { excerpt, title: line } : undefined;
  }
  requireOutput();
  return { header, layout };
}
