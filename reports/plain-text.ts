// Whatever came from a user or a program goes through here before it reaches a terminal or a document.

/** Control characters, the marks that reverse text, and what XML forbids. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u200e\u200f\u2028-\u202e\u2066-\u2069\ufeff\ufffe\uffff]/gu;

function escaped(character: string): string {
  const code = character.charCodeAt(0).toString(16);
  return code.length <= 2 ? `\\x${code.padStart(2, "0")}` : `\\u${code}`;
}

export function oneLine(text: string): string {
  return text.replace(UNPRINTABLE, escaped);
}

export function manyLines(text: string): string {
  return text
    .split(/\r?\n/)
    .map((line) => oneLine(line.replaceAll("\t", "    ")))
    .join("\n");
}

/** A line of a diff, which must keep its tabs, its line end and a byte order mark in order to apply. */
export function diffLine(line: string): string {
  return line.replace(/[^\t\r\ufeff]+|\r(?!$)/g, oneLine);
}
