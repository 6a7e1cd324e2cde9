// Code as people paste it from a web page or a chat. Every line keeps its number, so that messages still point to it.

import { phrase, type Text } from "../../words/phrase.ts";
import { SeveralPrograms } from "../model/solver.ts";
import type { Language } from "./languages/language.ts";
import { LANGUAGES } from "./languages/registry.ts";
import { codeOnly } from "./languages/source-text.ts";
import { readSourceFile, unlessUnreadable } from "./source-file.ts";

export const TEXT_FILE = /\.(?:txt|md|markdown)$/i;
const FENCE = /^\s*(?:```|~~~)/;
const ODD_SPACE = /[\u00a0\u2000-\u200a\u202f\u3000]/g;
const INVISIBLE = /[\u200b\u2060\ufeff]/g;

interface Cleaned {
  readonly text: string;
  readonly notes: readonly Text[];
}

function languageIn(text: string): Language | undefined {
  return LANGUAGES.findLast(({ signs }) => signs.every((sign) => sign.test(text)));
}

/** The fenced blocks that hold a program, each with the line of its opening fence, counted from 0. */
function programsIn(text: string): { open: number; code: string[] }[] {
  const lines = text.split("\n");
  const fences = lines.flatMap((line, at) => (FENCE.test(line) ? at : []));
  return fences
    .flatMap((open, at) => (at % 2 === 0 ? { open, code: lines.slice(open + 1, fences[at + 1]) } : []))
    .filter(({ code }) => languageIn(code.join("\n")));
}

/** Throws if a text holds several programs. A write-up often shows a wrong attempt too, so we do not guess. */
export function requireOneProgram(path: string): void {
  const programs = TEXT_FILE.test(path) ? programsIn(readSourceFile(path).text) : [];
  if (programs.length > 1) throw new SeveralPrograms(phrase.pasted.several(programs.map(({ open }) => open + 2)));
}

export function unfenced(text: string): Cleaned {
  const [block] = programsIn(text);
  if (!block) return { text, notes: [] };
  const { open, code } = block;
  return {
    text: `${"\n".repeat(open + 1)}${code.join("\n")}\n`,
    notes: [phrase.pasted.fence(open + 2, open + 1 + code.length)],
  };
}

export function withPlainSpaces(text: string): Cleaned {
  const plain = (odd: string): string => odd.replace(ODD_SPACE, " ").replace(INVISIBLE, "");
  const code = codeOnly(text);
  return plain(code) === code ? { text, notes: [] } : { text: plain(text), notes: [phrase.pasted.spaces] };
}

/** A source file is unfenced only if it starts with a fence, as a later one may lie in a comment or a string. */
export function codeOf(path: string): Cleaned {
  const { text } = readSourceFile(path);
  return TEXT_FILE.test(path) || FENCE.test(text) ? unfenced(text) : { text, notes: [] };
}

/** The language of the program in a text file, if it holds one. */
export function pastedLanguage(path: string): Language | undefined {
  return TEXT_FILE.test(path) ? unlessUnreadable(() => languageIn(codeOf(path).text)) : undefined;
}

/** This many consecutive numbers at the starts of lines are taken for copied line numbers. */
const NUMBERED_LINES = 5;

function hasLineNumbers(lines: readonly string[], at: number): boolean {
  const numbers = lines
    .slice(Math.max(0, at - NUMBERED_LINES), at + 2 * NUMBERED_LINES)
    .filter((line) => line.trim() !== "")
    .map((line) => Number(/^\s*(\d+)(?![\d,])/.exec(line)?.[1]));
  return numbers.filter((number, index) => number === numbers[index - 1] + 1).length >= NUMBERED_LINES - 1;
}

const PROSE = /^[^;；={}]*(?:\p{Script=Han}{2}|———|\b(?:copyright|posted)\b)[^;；={}]*$/iu;

function troubleAt(lines: readonly string[], code: string, at: number): Text | undefined {
  if (hasLineNumbers(lines, at)) return phrase.pasted.lineNumbers;
  const entity = /&(?:lt|gt|amp|quot|nbsp|#\d+);/.exec(code);
  if (entity) return phrase.pasted.entity(at + 1, entity[0]);
  const mark = /[！-／：-＠［-｀｛-～“”‘’。【】]/.exec(code);
  if (PROSE.test(code)) return phrase.pasted.prose(at + 1);
  return mark ? phrase.pasted.fullWidth(at + 1, mark[0]) : undefined;
}

/** What pasting did to the text, if that shows on one of the lines that the compiler refused. */
export function pastingTrouble(text: string, refused: readonly number[]): Text | undefined {
  const lines = text.split("\n");
  const code = codeOnly(text.replace(/(?<!\S)#(?!\s*(?:include|define)).*/g, "")).split("\n");
  return refused.map((line) => troubleAt(lines, code[line - 1] ?? "", line - 1)).find(Boolean);
}
