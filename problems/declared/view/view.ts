// What the reports show of a declared problem: the input by its spec, and the two outputs from where they differ.

import stringWidth from "string-width";
import type { Finding } from "../../../harness/model/report.ts";
import { html } from "../../../reports/html/markup.ts";
import { oneLine } from "../../../reports/plain-text.ts";
import { indent, sideBySide } from "../../../reports/terminal/layout.ts";
import type { View } from "../../../reports/view.ts";
import { parseSpec } from "../../../spec/parse.ts";
import { readCases } from "../../../spec/read.ts";
import { fieldsOf, rolesOf } from "../../../spec/roles.ts";
import type { Spec } from "../../../spec/spec.ts";
import { UserError } from "../../../text/user-error.ts";
import type { Catalogue } from "../../../words/en/catalogue.ts";
import { clip } from "../../../words/wording.ts";
import { firstDifference } from "../outputs.ts";
import { drawSketch } from "./page.ts";
import type { Sketch } from "./sketch.ts";
import { sketchOf } from "./sketch.ts";
import { blocksOf } from "./terminal.ts";

const SHOWN = { lines: 6, before: 2, characters: 80, cases: 3 };
const LONGEST_SKETCHED = 2_000_000;

/** A stored report may hold anything, and a guessed spec need not fit every input. */
function unlessUnreadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

/** A few lines of an output around one word, with a mark below that word. */
function excerpt(lines: readonly (readonly string[])[], place: number | undefined, { finding }: Catalogue): string[] {
  let [row, col] = [0, place ?? 0];
  while (row < lines.length && col >= lines[row].length) col -= lines[row++].length;
  const top = lines.length <= SHOWN.lines ? 0 : Math.max(0, row - SHOWN.before);
  const shown = lines.slice(top, top + SHOWN.lines).flatMap((words, at) => {
    if (top + at !== row || place === undefined) return clip(words.join(" "), SHOWN.characters);
    const isFar = words.slice(0, col + 1).join(" ").length > SHOWN.characters;
    const before = [...(isFar ? ["…", clip(words[col - 1] ?? "", 30)] : words.slice(0, col)), ""].join(" ");
    const line = clip(before + words.slice(col).join(" "), SHOWN.characters);
    const mark =
      " ".repeat(stringWidth(oneLine(before))) +
      "^".repeat(Math.max(1, Math.min(stringWidth(oneLine(words[col])), SHOWN.characters - before.length)));
    return lines.flat().length > 1 ? [line, mark] : line;
  });
  const all = [...(top > 0 ? ["…"] : []), ...shown, ...(top + SHOWN.lines < lines.length ? ["…"] : [])];
  return all.length > 0 ? all : [finding.nothing];
}

function sketchesOf(spec: Spec | undefined, { input, verdict }: Finding): Sketch[] {
  const cases =
    spec && verdict !== "CE" && input.length <= LONGEST_SKETCHED
      ? unlessUnreadable(() => readCases(spec, input, ""))
      : [];
  return spec && cases && cases.length <= SHOWN.cases
    ? cases.map((one) => sketchOf(spec.body, rolesOf(spec), one))
    : [];
}

export function declaredView(text: string, guessed: boolean): View {
  const spec = unlessUnreadable(() => parseSpec(text, ""));
  // A real input may lie outside a guess's bounds, and must be drawn all the same.
  for (const { conditions } of guessed && spec ? fieldsOf(spec.body) : []) conditions.length = 0;
  const lines = text
    .split(/^sample input/m)[0]
    .split(/\r?\n/)
    .filter((line) => !/^(?:#|format:|guess:|\s*$)/.test(line));
  return {
    ...PLAIN,
    opening: (words) => (guessed && spec ? { label: words.declared.guessedSpec, texts: lines } : undefined),
    answers({ printed, verdict }, words) {
      if (!printed || verdict === "TLE" || verdict === "MLE") return [];
      const outputs = [printed.expected, printed.actual].map((output) =>
        output
          .split("\n")
          .map((line) => line.split(/\s+/).filter(Boolean))
          .filter(({ length }) => length > 0),
      );
      const place =
        verdict === "WA" && !spec?.needsChecker
          ? firstDifference(spec ?? {}, outputs[1].flat(), outputs[0].flat())
          : -1;
      return [words.report.expected, words.report.got].map((label, at) => ({
        label,
        texts: excerpt(outputs[at], place < 0 ? undefined : place, words),
        verbatim: true,
      }));
    },
    drawInTerminal: (finding, style) =>
      sketchesOf(spec, finding).map((sketch) => indent(sideBySide(blocksOf(sketch, style)))),
    drawOnPage(finding) {
      const sketches = sketchesOf(spec, finding);
      return sketches.length > 0 && html`<div>${sketches.map(drawSketch)}</div>`;
    },
  };
}

const PLAIN: Omit<View, "answers"> = {
  unit: "inputs",
  about: ({ problem }, words) => words.declared.problem(problem.name),
  footnotes: (report, words) => [words.declared.problem(report.problem.name)],
  causes: ({ diagnosis, hint }) => ({
    causes: diagnosis ? [diagnosis.summary] : [],
    cures: [diagnosis?.advice ?? hint ?? []].flat(),
  }),
  tooLarge: (_test, words) => words.declared.tooLargeToShow,
  failedQuery({ expected, actual, run }, verdict, { report, finding, declared }) {
    const answers = [
      { label: report.expected, texts: [expected || finding.nothing] },
      { label: report.got, texts: [actual ?? finding.nothing] },
    ];
    const input = run && {
      label: report.input,
      texts: [declared.failsOn(run.queries, run.focus === undefined ? null : run.focus + 1)],
    };
    return { fields: [...(verdict === "WA" ? answers : []), input ?? []].flat() };
  },
};
