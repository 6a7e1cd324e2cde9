import type { ChalkInstance } from "chalk";
import type { Patch, Result, Suspect } from "../../harness/model/report.ts";
import { worded } from "../../words/phrase.ts";
import { describePatch, describeShortfall, excerptRows } from "../mend.ts";
import { diffLine, manyLines, oneLine } from "../plain-text.ts";
import { field, indent, labelled, paragraphs, type Style, wrap } from "./layout.ts";

/** The likeliest line is shown with its neighbours, and the others alone. */
function suspect(found: Suspect, rank: number, { words, paint }: Style): string[] {
  const { file, line, why } = found;
  const rows = excerptRows(found)
    .filter(({ isSuspect }) => isSuspect || rank === 0)
    .map(({ row, isSuspect }) => (isSuspect ? paint.bold : paint.dim)(manyLines(row).trimEnd()));
  const title = `${paint.bold(`${oneLine(file)}:${line}:`)} ${rank === 0 ? paint.bold.red(words.mend.likeliest) : words.mend.suspect}`;
  return [title, ...indent(rows), ...indent(wrap(worded(why, words)))];
}

function coloured(lines: readonly string[], paint: Style["paint"]): string[] {
  const colours = { "+": paint.green, "-": paint.red, "@": paint.dim } as Record<string, ChalkInstance | undefined>;
  return lines.map(diffLine).map((line) => colours[line[0]]?.(line) ?? line);
}

/** The diff stands at the left edge, so that `git apply` takes the output as it is. */
function patch(found: Patch, { words, paint }: Style): string[] {
  const { title, tested, left } = describePatch(found, words);
  return [
    paint.bold(title),
    ...field(words.mend.testedLabel, [tested], paint),
    ...field(words.mend.leftLabel, [left], paint),
    ...labelled(words.report.savedAs, [found.file ?? [], found.copy ?? []].flat().map(oneLine), paint),
    "",
    ...coloured(found.diff.replace(/\n$/, "").split("\n"), paint),
  ];
}

/** The preview of a patch has only the changed lines, and is indented, so that `git apply` takes nothing but the final patch. */
export function renderPromising({ file, line, why }: Suspect, diff: string, { words, paint }: Style): string {
  const changed = diff
    .split(/\r?\n/)
    .slice(2)
    .filter((row) => /^[-+]/.test(row));
  return paragraphs([
    paint.bold(`${oneLine(file)}:${line}`),
    ...indent([...wrap(worded(why, words)), ...coloured(changed, paint)]),
  ]);
}

export function mendBlocks(result: Result, style: Style): string[][] {
  const { suspects = [], patches = [] } = result.mend ?? {};
  const shortfall = describeShortfall(result, style.words);
  return [
    ...suspects.map((one, rank) => suspect(one, rank, style)),
    ...patches.map((one) => patch(one, style)),
    shortfall ? wrap(shortfall) : [],
  ];
}
