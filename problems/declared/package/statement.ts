// A problem's statement, in the forms that judges read.

import { readFileSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import type { Files } from "../../../harness/store/write-files.ts";
import type { Part } from "../../../spec/statement/sections.ts";
import type { Statement } from "../../../spec/statement/statement.ts";
import { phrase, type TextSet } from "../../../words/phrase.ts";
import { fromStatement } from "../evidence.ts";
import { NAMED_STATEMENT, SPEC, STATEMENT } from "../file-kinds.ts";
import type { Reading } from "../reading.ts";

const SIGNS: Readonly<Record<string, string>> = {
  ...{ "\\": "\\textbackslash{}", "^": "\\textasciicircum{}", "~": "\\textasciitilde{}", "|": "\\textbar{}" },
  ...{ "<": "$<$", ">": "$>$", "≤": "$\\le$", "≥": "$\\ge$", "≠": "$\\ne$", "×": "$\\times$", "·": "$\\cdot$" },
  ...{ "−": "-", "–": "--", "—": "---", "…": "\\ldots{}", "“": "``", "”": "''", "‘": "`", "’": "'" },
};
const SECTIONS: readonly (readonly [heading: string, parts: readonly Part[]])[] = [
  ["", ["story"]],
  ["Input", ["input", "limits"]],
  ["Output", ["output"]],
];
const HAN = /\p{Script=Han}/u;

/** Kattis's fonts have only the Latin letters. */
export function isLatin(text: string): boolean {
  return !/[^\P{L}\p{Script=Latin}]/u.test(text);
}

function escaped(text: string): string {
  return text
    .replace(/[⁰¹²³⁴-⁹]+/g, (power) => `^${power.normalize("NFKC")}`)
    .replace(/[#$%&_{}]|[^ -~]|[\\^~|<>]/gu, (sign) => {
      if (/[#$%&_{}]/.test(sign)) return `\\${sign}`;
      return SIGNS[sign] ?? (/[\u00c0-\u017f]/.test(sign) ? sign : " ");
    });
}

/** The statement in TeX. Shows the spec instead if there is no statement in Latin letters. */
function latex(title: string, { description }: Reading, statement?: Statement): string {
  const sentences = statement?.sentences.filter(({ quote }) => quote !== title) ?? [];
  const spec = description.text
    .split(/^sample input/m)[0]
    .split(/\r?\n/)
    .filter((line) => line.trim() && !/^(?:#|\w+:)/.test(line));
  const sections =
    sentences.length > 0 && sentences.every(({ quote }) => isLatin(quote))
      ? SECTIONS.map(([heading, parts]) => [
          heading,
          escaped(sentences.flatMap(({ part, quote }) => (parts.includes(part) ? quote : [])).join(" ")),
        ])
      : [["Input", spec.map((line) => `\\texttt{${escaped(line).replaceAll(" ", "~")}}`).join("\n\n")]];
  const body = sections.flatMap(([heading, text]) => (heading ? [`\\section*{${heading}}`, text] : text));
  return `${[`\\problemname{${escaped(title)}}`, ...body].join("\n\n")}\n`;
}

/**
 * A TeX statement for Kattis, and the original for DOMjudge and Hydro. A package's own TeX statement is copied as it
 * is.
 */
export async function statementFiles(title: string, reading: Reading, notes: TextSet): Promise<Files> {
  const { files, main = "" } = reading;
  const own = files.names.filter((name) => dirname(name) === "problem_statement" && !basename(name).startsWith("."));
  if (own.some((name) => name.endsWith(".tex")))
    return own.map((name) => [name.replaceAll(sep, "/"), () => readFileSync(join(files.folder, name))]);
  const name = SPEC.test(main) ? files.names.find((one) => NAMED_STATEMENT.test(one) && STATEMENT.test(one)) : main;
  const page = name && STATEMENT.test(name) ? files.textOf(name).replace(/\r\n?/g, "\n") : undefined;
  const statement = page === undefined ? undefined : (await fromStatement(page, files.shown(name ?? ""))).statement;
  if (!statement?.sentences.every(({ quote }) => isLatin(quote))) notes.add(phrase.declared.specForStatement);
  const tex: Files = [["problem_statement/problem.en.tex", () => latex(title, reading, statement)]];
  if (page === undefined) return tex;
  const copies = /\.html?$/i.test(name ?? "")
    ? ["problem.html"]
    : ["problem.txt", `problem_${HAN.test(page) ? "zh" : "en"}.md`];
  return [...tex, ...copies.map((path): Files[number] => [path, () => page])];
}
