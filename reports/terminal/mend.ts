import type { ChalkInstance } from "chalk";
import type { Patch, Result, Suspect } from "../../harness/model/report.ts";
import { describePatch, describeShortfall, patchTitle } from "../mend.ts";
import { diffLine, manyLines, oneLine } from "../plain-text.ts";
import { field, indent, wrap } from "./layout.ts";

/** The likeliest line is shown with its neighbours, and the others alone. */
function suspect({ file, line, why, excerpt }: Suspect, rank: number, paint: ChalkInstance): string[] {
  const width = String(line + excerpt.lines.length).length;
  const rows = excerpt.lines.flatMap((text, at) => {
    const number = excerpt.firstLine + at;
    const row = `${number === line ? ">" : " "} ${String(number).padStart(width)} | ${manyLines(text)}`.trimEnd();
    return number === line ? [paint.bold(row)] : rank === 0 ? [paint.dim(row)] : [];
  });
  const title = `${paint.bold(`${oneLine(file)}:${line}:`)} ${rank === 0 ? paint.bold.red("the likeliest line") : "also suspect"}`;
  return [title, ...indent(rows), ...indent(wrap(oneLine(why)))];
}

/** The diff stands at the left edge, so that `git apply` takes the output as it is. */
function patch(found: Patch, paint: ChalkInstance): string[] {
  const colours = { "+": paint.green, "-": paint.red, "@": paint.dim } as Record<string, ChalkInstance | undefined>;
  const lines = found.diff.replace(/\n$/, "").split("\n").map(diffLine);
  return [
    paint.bold(patchTitle(found)),
    ...field("Tested", oneLine(describePatch(found)), paint),
    ...field("Left", found.left && oneLine(found.left), paint),
    "",
    ...lines.map((line) => colours[line[0]]?.(line) ?? line),
  ];
}

export function mendBlocks(result: Result, paint: ChalkInstance): string[][] {
  const { suspects = [], patches = [] } = result.mend ?? {};
  const shortfall = describeShortfall(result);
  return [
    ...suspects.map((one, rank) => suspect(one, rank, paint)),
    ...patches.map((one) => patch(one, paint)),
    shortfall ? wrap(oneLine(shortfall)) : [],
  ];
}
