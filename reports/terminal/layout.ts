import { Chalk, type ChalkInstance } from "chalk";
import stringWidth from "string-width";
import type { Finding } from "../../harness/model/report.ts";
import { type Catalogue, en } from "../../words/en/catalogue.ts";
import { shownVerdict } from "../describe.ts";
import { oneLine } from "../plain-text.ts";

export interface Style {
  readonly words: Catalogue;
  readonly paint: ChalkInstance;
  /** Whether to add the evidence. */
  readonly verbose?: boolean;
}

/** For text that goes into another program's report. */
export const PLAIN_STYLE: Style = { words: en, paint: new Chalk({ level: 0 }) };

const LINE_WIDTH = 100;
const LABEL_WIDTH = 12;

export function paintVerdict(verdict: string, { words, paint }: Style, findings?: readonly Finding[]): string {
  const isMild = ["TLE", "MLE", "SKIPPED", "INCOMPLETE"].includes(verdict);
  return paint.bold[verdict === "AC" ? "green" : isMild ? "yellow" : "red"](shownVerdict(verdict, words, findings));
}

function pad(text: string, width: number, atStart = false): string {
  const room = " ".repeat(Math.max(0, width - stringWidth(text)));
  return atStart ? room + text : text + room;
}

/** Columns line up by their width on screen, where a Chinese character takes two. */
export function table(rows: readonly (readonly string[])[], rightAligned: readonly number[] = []): string[] {
  const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => stringWidth(row[column])))) ?? [];
  return rows.map((row) =>
    row
      .map((text, column) => pad(text, widths[column], rightAligned.includes(column)))
      .join("  ")
      .trimEnd(),
  );
}

const GUTTER = "    ";

/** Blocks side by side, as many to a row as fit. */
export function sideBySide(blocks: readonly (readonly string[])[]): string[] {
  const widthOf = (block: readonly string[]): number => Math.max(...block.map((line) => stringWidth(line)));
  const rows: string[][] = [];
  for (const block of blocks) {
    const row = rows.at(-1);
    const taken = row ? widthOf(row) : 0;
    if (!row || taken + GUTTER.length + widthOf(block) > LINE_WIDTH) rows.push([...block]);
    else for (const [at, line] of block.entries()) row[at] = pad(row[at] ?? "", taken) + GUTTER + line;
  }
  return rows.flatMap((row, at) => (at > 0 ? ["", ...row] : row));
}

/** What a line is never broken within: a word, a Chinese character or `name: value`, with its punctuation. */
const UNBROKEN =
  / *[（“]*(?:\w+: (?:"\w+"|true|false|\d+\b)[.,]?|\p{Script=Han}|[^ \p{Script=Han}（“，。；：、）”]*)[，。；：、）”]*/gu;

/** Makes the text safe for a terminal, and breaks it into lines. */
export function wrap(text: string, width: number = LINE_WIDTH): string[] {
  const lines = [""];
  for (const [piece] of oneLine(text).matchAll(UNBROKEN)) {
    const line = lines[lines.length - 1];
    if (line === "" || piece === "" || stringWidth(line + piece) <= width) lines[lines.length - 1] += piece;
    else lines.push(piece.trimStart());
  }
  return lines;
}

/** A label, and beside it some lines as they are. */
export function labelled(label: string, lines: readonly string[], paint: ChalkInstance): string[] {
  return lines.map((line, at) => `  ${paint.dim(pad(at === 0 ? label : "", LABEL_WIDTH - 2))}${oneLine(line)}`);
}

/** A label, and beside it each text that is there, wrapped. */
export function field(label: string, texts: readonly (string | false | undefined)[], paint: ChalkInstance): string[] {
  return labelled(
    label,
    texts.flatMap((text) => (text ? wrap(text, LINE_WIDTH - LABEL_WIDTH) : [])),
    paint,
  );
}

export function indent(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`.trimEnd());
}

/** Blocks of lines, with a blank line between each two that are not empty. */
export function paragraphs(...blocks: readonly (readonly string[])[]): string {
  const filled = blocks.filter((block) => block.length > 0);
  return filled.length > 0 ? `${filled.map((block) => block.join("\n")).join("\n\n")}\n` : "";
}
