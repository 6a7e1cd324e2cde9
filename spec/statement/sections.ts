// The parts of a statement, and its samples, by the headings that judges use.

import type { Piece } from "./page.ts";

export type Part = "story" | "input" | "limits" | "output" | "notes";

export interface Sample {
  readonly input: string;
  /** Missing if copying ran the output into the input. */
  readonly output?: string;
}

export interface Sections {
  readonly parts: Record<Part, string[]>;
  readonly samples: Sample[];
}

type Heading = Part | "samples" | "sample input" | "sample output" | "both";

const NUMBERED = String.raw` ?#? ?[\d一二三四五]*`;
const HEADINGS = Object.entries({
  both: "sample input ?\\d*\\s+sample output",
  "sample input":
    "(?:sample|example)s? ?input|input ?(?:sample|example)|(?:样例|示例) ?\\d* ?输入|输入 ?(?:样例|示例)|入力例",
  "sample output":
    "(?:sample|example)s? ?output|output ?(?:sample|example)|output for (?:the )?sample input|(?:样例|示例) ?\\d* ?输出|输出 ?(?:样例|示例)|出力例",
  samples: "(?:sample|example)s?(?: tests?| test\\(s\\))?|(?:输入输出)?(?:样例|示例)|用例",
  input: "(?:the )?inputs?(?: format| specification| description| data)?|输入(?:格式|形式|描述|说明|要求)?",
  output: "(?:the )?outputs?(?: format| specification| description| data)?|输出(?:格式|形式|描述|说明|要求)?",
  limits: "(?:input )?constraints?|limits|technical specification|数据(?:范围|规模|约定|限制).{0,6}|约束(?:条件)?",
  notes:
    "notes?|hints?|explanation|scoring|partial scores?|subtasks?|author|source|recommend|interaction|说明/提示|提示说明|提示|说明|备注|(?:题目)?来源|样例.{0,4}(?:解释|说明)",
  story: "(?:problem )?(?:description|statement)|task|题目(?:描述|背景)|问题描述|描述",
}).map(([heading, words]): [Heading, RegExp] => [
  heading as Heading,
  new RegExp(`^[\\s#*>【[]*(?:${words})${NUMBERED}[\\s*】\\]]*(?:copy|复制)?\\s*(?:$|[:：]\\**\\s*(.*))`, "i"),
]);
/** The head of a Codeforces page names the files under the same words as the sections. */
const STREAM = /^\s*(?:standard (?:in|out)put|std(?:in|out)|(?:in|out)put\.txt)\s*$/i;
/** Pages that were converted to Markdown keep these entities even in a block of code. */
const ESCAPED: Record<string, string> = { lt: "<", gt: ">", amp: "&", quot: '"' };
const DECORATION = /^\s*(?:copy|复制)\s*$/i;

function headingOf(text: string): { heading: Heading; rest: string } | undefined {
  for (const [heading, pattern] of HEADINGS) {
    const match = pattern.exec(text.slice(0, 2000));
    if (match) return { heading, rest: match[1] ?? "" };
  }
  return undefined;
}

function isProse(line: string): boolean {
  return /(?:[A-Za-z]{2,},? .*){3}|[A-Za-z]{2,} .*[a-z]{2}.*[.:]$|\p{sc=Han}{4}|[≤×]/u.test(line);
}

/** In copied text, an explanation may follow a sample with no heading between. */
function sampleIn(pieces: readonly Piece[], isOutput: boolean): string {
  const lines = pieces.map(({ text }) => text).filter((text) => !DECORATION.test(text));
  const first = lines.findIndex((line) => line.trim() !== "");
  const opening = (line: string): string => line.trim().replace(/\d+/g, "0").slice(0, 4);
  const isExplanation = (line: string, at: number): boolean =>
    at > first &&
    isProse(line) &&
    (lines[at - 1].trim() === "" || !/[A-Za-z]{2} |^\s*case/i.test(lines[first])) &&
    !lines.slice(0, at).some((earlier) => opening(earlier) === opening(line));
  const end = isOutput ? lines.findIndex(isExplanation) : -1;
  const text =
    pieces.find(({ isVerbatim }) => isVerbatim)?.text ?? lines.slice(0, end < 0 ? undefined : end).join("\n");
  // Editors and blogs turn three dots into one sign, and spaces into others.
  const plain = text
    .replace(/&(?:amp;)?(lt|gt|amp|quot);/g, (_, name: string) => ESCAPED[name])
    .replaceAll("…", "...")
    .replaceAll("\u200b", "")
    .replace(/[^\S\n\t]/g, " ");
  return `${plain.replace(/^(?:[ \t]*\n)+/, "").trimEnd()}\n`;
}

function runsOf(pieces: readonly Piece[]): { heading: Heading; pieces: Piece[] }[] {
  const runs: { heading: Heading; pieces: Piece[] }[] = [{ heading: "story", pieces: [] }];
  const hasHad = (...headings: Heading[]): boolean => runs.some(({ heading }) => headings.includes(heading));
  for (const [at, piece] of pieces.entries()) {
    const found = piece.isVerbatim ? undefined : headingOf(piece.text);
    const last = runs[runs.length - 1];
    const isAside = found?.rest && found.heading === "notes" && last.heading === "input";
    if (!found || isAside || STREAM.test(found.rest || (pieces[at + 1]?.text ?? ""))) {
      // A row of dashes straight below a heading only underlines it.
      if (!/^\s*[-=]{3,}\s*$/.test(piece.text) || last.pieces.length > 0) last.pieces.push(piece);
      continue;
    }
    const { heading, rest } = found;
    const title = piece.text.replace(rest, "");
    // Codeforces heads its samples with the same bare words as its sections.
    const isLate = (hasHad("output") && hasHad("input")) || (hasHad("samples") && pieces[at + 1]?.isVerbatim);
    const isInSample =
      heading === "input" ? isLate || /\d/.test(title) : heading === "output" && last.heading === "sample input";
    const isSample = isInSample && !/[格形描说]|format|spec/i.test(title);
    runs.push({
      heading: isSample ? (`sample ${heading}` as Heading) : heading,
      pieces: rest ? [{ text: rest, isVerbatim: false }] : [],
    });
  }
  return runs;
}

export function sectionsOf(pieces: readonly Piece[]): Sections {
  const parts: Sections["parts"] = { story: [], input: [], limits: [], output: [], notes: [] };
  const [inputs, outputs]: [string[], (string | undefined)[]] = [[], []];
  const add = (part: Part, some: readonly Piece[]): void => {
    for (const { text } of some) for (const line of text.split("\n")) parts[part].push(line);
  };
  for (const { heading, pieces: own } of runsOf(pieces)) {
    const blocks = own.filter(({ isVerbatim }) => isVerbatim);
    if (heading === "sample input") {
      if (own.length > 0) inputs.push(sampleIn(own, false));
    } else if (heading === "sample output" || heading === "both") {
      // Kattis has both headings above both texts.
      const isPair = heading === "both" || (inputs.length === outputs.length && blocks.length > 1);
      const texts = blocks.length > 1 ? blocks.map((one) => sampleIn([one], false)) : [sampleIn(own, !isPair)];
      const halves =
        isPair && texts.length === 1 ? texts[0].split(/\n\s*\t\s*\n|\n\t|\t\n|\n\n(?![\s\S]*\n\n)/) : texts;
      if (isPair) inputs.push(`${halves[0].trimEnd()}\n`);
      if (inputs.length > outputs.length) outputs.push(halves[isPair ? 1 : 0]);
      add("notes", blocks.length > 0 ? own.filter(({ isVerbatim }) => !isVerbatim) : []);
    } else add(heading === "samples" ? "notes" : heading, own);
  }
  const samples = outputs.map((output, at) => ({ input: inputs[at], output }));
  const isFirst = ({ input }: Sample, at: number): boolean => input.trim() !== "" && inputs.indexOf(input) === at;
  return { parts, samples: samples.filter(isFirst) };
}
