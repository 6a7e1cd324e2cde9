import type { ChalkInstance } from "chalk";
import stringWidth from "string-width";
import type { Verdict } from "../../harness/model/report.ts";

const LINE_WIDTH = 100;
const LABEL_WIDTH = 12;

export function paintVerdict(verdict: Verdict, paint: ChalkInstance): string {
  if (verdict === "AC") return paint.bold.green(verdict);
  return ["TLE", "MLE", "SKIPPED", "INCOMPLETE"].includes(verdict)
    ? paint.bold.yellow(verdict)
    : paint.bold.red(verdict);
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

export function sideBySide(left: readonly string[], right: readonly string[]): string[] {
  return table(
    Array.from({ length: Math.max(left.length, right.length) }, (_, at) => [left[at] ?? "", "  ", right[at] ?? ""]),
  );
}

export function wrap(text: string, width: number = LINE_WIDTH): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + word.length < width) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

/** A label, and beside it some text, which is wrapped unless it comes as lines. */
export function field(label: string, text: string | readonly string[] | undefined, paint: ChalkInstance): string[] {
  const lines = typeof text === "string" ? (text === "" ? [] : wrap(text, LINE_WIDTH - LABEL_WIDTH)) : (text ?? []);
  return lines.map((line, at) => `  ${paint.dim((at === 0 ? label : "").padEnd(LABEL_WIDTH - 2))}${line}`);
}

export function indent(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`.trimEnd());
}

/** Blocks of lines, with a blank line between each two that are not empty. */
export function paragraphs(...blocks: readonly (readonly string[])[]): string {
  const filled = blocks.filter((block) => block.length > 0);
  return filled.length > 0 ? `${filled.map((block) => block.join("\n")).join("\n\n")}\n` : "";
}
