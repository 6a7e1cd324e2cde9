// Cases as the text of an input.

import type { Int } from "./int.ts";
import { add, multiply, subtract, withPoint } from "./int.ts";
import type { Block, Case, Field, Layout, Table, Values } from "./spec.ts";

const LINES_IN_A_CHUNK = 256;

function wordFor({ alphabet, decimals, implied }: Field, item: Int): string {
  return implied ? "" : alphabet ? alphabet[Number(item)] : decimals ? withPoint(item, decimals) : String(item);
}

/** Some items of a field, as the input has them. */
export function spelled(field: Field, items: readonly Int[]): string {
  if (field.implied) return "";
  const words = field.alphabet || field.decimals ? items.map((item) => wordFor(field, item)) : items;
  return words.join(field.alphabet && field.isSpelled ? "" : " ");
}

/** The lines of one case, and its weight, which orders values as 0, 1, -1, 2, -2 and so on. */
export function printCase(body: Block, all: Values): Pick<Case, "text" | "weight"> {
  const [chunks, lines]: string[][] = [[], []];
  let [weight, line]: [Int, string] = [0, ""];
  const weigh = (item: Int): void => {
    weight = add(weight, item > 0 ? add(item, subtract(item, 1)) : multiply(item, -2));
  };
  const write = (field: Field, words: string): void => {
    line += line && words ? ` ${words}` : words;
    if (!field.endsLine) return;
    // Join lines in chunks, as the garbage collector would copy millions of small strings again and again.
    if (lines.push(line) === LINES_IN_A_CHUNK) chunks.push(lines.splice(0).join("\n"));
    line = "";
  };
  const visit = (block: Block, values: Values): void => {
    for (let slot = 0; slot < block.length; slot++) {
      const part = block[slot];
      const value = values[slot];
      if (part.kind === "repeat") for (const round of value as Values[]) visit(part.body, round);
      else if (typeof value !== "object") {
        weigh(value);
        write(part, wordFor(part, value));
      } else {
        const { rows, cols, items } = value as Table;
        for (const item of items) weigh(item);
        for (let at = 0; at < rows; at++) write(part, spelled(part, items.slice(at * cols, (at + 1) * cols)));
      }
    }
  };
  visit(body, all);
  return { text: [...chunks, ...lines, ""].join("\n"), weight };
}

/** A whole run, with single spaces and LF. */
export function printInput({ framing }: Layout, cases: readonly Case[]): string {
  const body = cases.map(({ text }) => text).join("");
  if (cases[0]?.isRaw) return body;
  if (framing.kind === "count") return `${cases.length}\n${body}`;
  return framing.kind === "sentinel" ? `${body}${framing.words.join(" ")}\n` : body;
}
