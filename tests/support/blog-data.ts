import { readFileSync } from "node:fs";
import { fixture } from "./cli.ts";

export const BLOG_INPUT = readFileSync(fixture("blog-answers.in"), "utf8");

const [names, ...rows] = readFileSync(fixture("blog-answers.tsv"), "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split("\t"));

/** What the original programs answered, by name. `reference` is the truth. */
export const BLOG_ANSWERS = names.map((name, column) => [
  name === "truth" ? "reference" : name,
  rows.map((row) => row[column]),
]);

export const BLOG_NAMES = names.slice(1);
