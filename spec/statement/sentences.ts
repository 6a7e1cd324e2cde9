// The sentences of a statement, each as it is quoted and in the normal form that the extractors read.

import { withoutDoubledFormulas, withPowers } from "./copied.ts";
import { translated } from "./glossary.ts";
import type { Part, Sections } from "./sections.ts";
import { withoutTex } from "./tex.ts";

export interface Sentence {
  readonly part: Part;
  readonly quote: string;
  /**
   * The normal form: a formula has no spaces, an index is in square brackets, and each quoted text is one private-use
   * character.
   */
  readonly text: string;
  readonly literals: readonly string[];
  /** Where it starts, if all the sentences' texts were joined. */
  readonly at: number;
}

/** Matches the character that stands for a quoted text in `Sentence.text`. */
export const LITERAL = "[\\ue000-\\ue0ff]";
/** A name, with its index if it has one. */
export const MENTION = String.raw`(?<![\w'])([A-Za-z]+)(?:\[([^\]]*)\])?(?![\w'])`;

const QUOTED =
  /"{1,2}("|[^"]{1,40}?)"{1,2}(?<!^"""")|(?<![A-Za-z])'"?([^']{1,20}?)"?'(?![A-Za-z])|[«“‘]"?(.{1,40}?)"?[»”’]|``(.{1,40}?)''|`([^`]{1,40})`/gu;
/** Copied text has lost the quotes around such characters, as in "either L or R". */
const LISTED =
  /(?<=(?:letters|characters|symbols|either|one of|字符|字母):? ?)[A-Z#.*+/?-](?:(?:, ?|、|,? or |,? and |或|和)[A-Z#.*+/?-](?!\w))+/g;
const LONGEST_SENTENCE = 1500;

export function literalOf({ literals }: Sentence, sign: string): string {
  return literals[sign.charCodeAt(0) - 0xe000];
}

/** Spells every index as `a[i]` or `a[i,j]`, and closes up each formula. */
export function plainFormulas(text: string): string {
  return text
    .replace(/[\uff01-\uff5e]/g, (sign) => sign.normalize("NFKC"))
    .replace(/、/g, ",")
    .replace(/[–—]+| - (?=[a-z]{2})/g, " — ")
    .replace(/< ?=/g, "≤")
    .replace(/> ?=/g, "≥")
    .replace(/\b([A-Za-z]) ?\( ?(?=[≤<≥>])/g, "$1 ($1")
    .replace(/\b\d{1,3}(?: \d00|,000|[ ,]0\d\d|,\d{3}(?=,\d{3}))(?:[ ,]\d{3})*\b/g, (number) =>
      number.replace(/\D/g, ""),
    )
    .replace(/\^\{([^{}]*)\}/g, "^($1)")
    .replace(
      /(?<=[A-Za-z])_(?:\{((?:[^{}]|\{[^{}]*\})*)\}|(\d+|[A-Za-z]))/g,
      (_, long = "", short = "") => `[${(long + short).replace(/[\s{}]/g, "")}]`,
    )
    .replace(/(?<=\w)\]\[(?=\w)/g, ",")
    .replace(/(?<![\w[])([A-Za-z])(\d{1,2}|ij|i, ?j|[ij])(?![\w[\]])/g, "$1[$2]")
    .replace(/(?<=([A-Za-z])\[\w+\][ ,<≤]*…[ ,<≤]*)\1(\d?[A-Za-z](?: ?[-+] ?\d)?)\b/g, "$1[$2]")
    .replace(/\[i,? ?j\]/g, "[i,j]")
    .replace(/ ?([≤≥≠<>=*^/+,∈…]) ?/g, "$1")
    .replace(/(?<=\b[A-Za-z]|[\d\])≤<(,]) ?- ?(?=\d|[A-Za-z]\b(?! [a-z]{3}))/g, "-")
    .replace(/(?<=^| )- (?=\d+[\^*≤<])/g, "-")
    .replace(/([({]) /g, "$1")
    .replace(/ ([)}])/g, "$1")
    .replace(/\b(min|max|gcd) ?(?:\{([^{}]*)\}|(?=\())/g, (_, name: string, terms?: string) =>
      terms ? `${name}(${terms})` : name,
    )
    .replace(/\b([A-Z])'(?![a-z])/g, "$1[p]")
    .replace(/(\w\[i\])≠(\w\[j\]) or (\w\[i\])≠(\w\[j\])/g, "($1,$3)≠($2,$4)")
    .replace(/\| ?([\w[\],+-]+) ?\|/g, "|$1|")
    .replace(/,(?=[A-Za-z]{3}|(?:i[fnst]|o[rf]|so|to|an?) [\w(]|\p{sc=Han})/gu, ", ");
}

/** A line that was wrapped by hand goes on in the next. */
function paragraphsOf(lines: readonly string[]): string[] {
  return lines
    .join("\n")
    .replace(/(?<=[A-Za-z]{2},?|[,≤])\n(?=[a-z]{2,}\b[^_\n]{9}|[≤(])|(?<=\b(?:[a-z]{1,3}))(?<=.{50})\n(?=.)/g, " ")
    .replace(
      /(?<=[(（][^()（）\n]{0,60})\n(?=[^()（）\n]*[)）])|(?<=\p{sc=Han}.{25}[\p{sc=Han}\w])\n(?=\p{sc=Han})(?!对于)/gu,
      "",
    )
    .split("\n")
    .map((line) => line.replace(/^(?:[>*+•] |- (?!\d+[\^*]? ?\d* ?[≤<]))+/, ""));
}

function split(paragraph: string): string[] {
  return paragraph
    .split(
      /(?<=[^.][.!?])(?<!\b(?:i\.e|e\.g|[ie]\. [eg])\.)(?: (?![a-z]{2}|[(,]|or )|(?<=[a-z)]\.)(?=[A-Z][a-z]))|(?<=[。！；])(?![^(（]*[)）])/,
    )
    .map((sentence) => sentence.trim().slice(0, LONGEST_SENTENCE))
    .filter(Boolean);
}

/** Some authors set formulas and names as code. */
function withoutQuotedNames(lines: readonly string[]): string[] {
  const quoted = /["`]([^"`]+)["`](,? (?:the|integers|lines|numbers)\b)?/g;
  const isFormula = (code: string): boolean => /\w ?[≤<] ?\w/.test(code);
  const evidence = lines
    .flatMap((line) => [...line.matchAll(quoted)])
    .filter(([, code, after]) => isFormula(code) || (after && /^[a-z]$/.test(code)));
  const names = new Set(evidence.flatMap(([, code]) => code.match(/\b[A-Za-z]\b/g) ?? []));
  const isName = (code: string): boolean => names.has(code) || /^[A-Za-z](?:_\w|\[\w\])$/.test(code);
  return lines.map((line) =>
    line.replace(quoted, (whole, code: string, after = "") => (isFormula(code) || isName(code) ? code + after : whole)),
  );
}

/** If there is no input heading, the input section runs from the first mention of input to the first of output. */
function withInput(sentences: readonly Sentence[]): Sentence[] {
  const from = sentences.findIndex(
    ({ part, text }) => part === "story" && /\b(?:[Ii]nput|lines?|reads?)\b|输入|读入/.test(text),
  );
  const to = sentences.findIndex(
    ({ part, text }, at) => at > from && (part !== "story" || /^(?:Print|Output|Write|请?输出)/.test(text)),
  );
  const isMissing = from >= 0 && sentences.every(({ part }) => part !== "input");
  return sentences.map((sentence, at) =>
    isMissing && at >= from && sentence.part === "story"
      ? { ...sentence, part: to < 0 || at < to ? "input" : "output" }
      : sentence,
  );
}

export function sentencesOf({ parts }: Sections): Sentence[] {
  const all = Object.entries(parts).flatMap(([part, lines]) => lines.map((line) => ({ part, line: withoutTex(line) })));
  const lines = withPowers(withoutDoubledFormulas(withoutQuotedNames(all.map(({ line }) => line))));
  let end = 0;
  const sentences = (Object.keys(parts) as Part[]).flatMap((part) =>
    paragraphsOf(lines.filter((_, at) => all[at].part === part))
      .flatMap(split)
      .map((quote) => {
        const literals: string[] = [];
        const hidden = quote
          .replace(LISTED, (list) => list.replace(/(?<!\w)(?!or\b|and\b)[^\s,、或和](?!\w)/g, '"$&"'))
          .replace(QUOTED, (_, ...groups: (string | undefined)[]) =>
            String.fromCharCode(
              0xe000 + Math.min(0xff, literals.push((groups.find(Boolean) ?? "").replace(/^'(.+)'$/, "$1")) - 1),
            ),
          );
        const text = translated(plainFormulas(hidden));
        end += text.length + 1;
        return { part, quote, text, literals, at: end - text.length - 1 };
      }),
  );
  return withInput(sentences);
}
