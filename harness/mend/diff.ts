import { basename, isAbsolute, relative, sep } from "node:path";
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import type { Source } from "../model/solver.ts";

const BYTE_ORDER_MARK = "\ufeff";
const CONTEXT_LINES = [3, 2, 1];

/** `git apply` refuses a path that leaves the present folder. */
function nameInDiff(path: string): string {
  const inside = relative(process.cwd(), path).split(sep);
  return inside[0] === ".." || isAbsolute(inside.join(sep)) ? basename(path) : inside.join("/");
}

/**
 * A diff is UTF-8, so it applies to a file in another encoding only if its lines are ASCII.
 * The context is shortened if that makes them so.
 */
export function unifiedDiff(path: string, { text, encode }: Source, changed: string): string {
  const name = nameInDiff(path);
  const mark = ["", BYTE_ORDER_MARK].find((start) => Buffer.from(start + text).equals(encode(text)));
  const diffs = CONTEXT_LINES.map((context) =>
    createTwoFilesPatch(`a/${name}`, `b/${name}`, (mark ?? "") + text, (mark ?? "") + changed, undefined, undefined, {
      context,
      headerOptions: FILE_HEADERS_ONLY,
    }),
  );
  const isAscii = (diff: string): boolean => /^\p{ASCII}*$/u.test(diff.slice(diff.indexOf("\n@@")));
  const diff = diffs.find((one) => mark !== undefined || isAscii(one)) ?? diffs[0];
  // The `diff` package escapes a Chinese name in octal, but git needs escapes only for these characters.
  if (/["\\\p{Cc}]/u.test(name)) return diff;
  const end = name.includes(" ") ? "\t" : "";
  return `--- a/${name}${end}\n+++ b/${name}${end}${diff.slice(diff.indexOf("\n@@"))}`;
}
