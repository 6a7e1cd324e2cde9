// The options that several commands share. This file loads for --help, so it imports nothing heavy.

import { existsSync } from "node:fs";
import { InvalidArgumentError, Option } from "commander";
import type { Shard } from "../harness/model/settings.ts";
import type { Opening } from "../problems/declared/reading.ts";
import type { Range } from "../problems/lianliankan/puzzle/domain.ts";
import { BOUNDS } from "../problems/lianliankan/puzzle/rules.ts";
import { FILE_FORMATS } from "../reports/registry.ts";
import { SPEC_NAME } from "../spec/spec.ts";
import { LANGUAGES, type Lang } from "../words/languages.ts";

/** What commander makes of them. None has a default here: those are the harness's. */
export interface Options {
  json?: boolean;
  html?: string;
  junit?: string;
  csv?: string;
  lang?: Lang;
  verbose?: boolean;
  seed?: number;
  jobs?: number;
  duration?: number;
  shard?: Shard;
  /** The bare command makes it false, as that is about HDU 1175 even where a spec lies in the present folder. */
  problem?: string | false;
  /** No option: how a command wants that problem opened. */
  opening?: Omit<Opening, "given">;
  against?: string[];
  /** On `generate` for HDU 1175, it is the name of one of ours. */
  generator?: string;
  validator?: string[];
  checker?: string;
  run?: string[];
  exclude?: string[];
  timeLimit?: number;
  memoryLimit?: number;
  judge?: "hdu";
  large?: boolean;
  maxTile?: number;
  sameCell?: "yes" | "no";
  ask?: "any" | "pairs";
  rows?: Range;
  cols?: Range;
  turns?: number;
  border?: boolean;
  corpus?: string | false;
  sandbox?: "auto" | "required" | "off";
  sanitize?: boolean;
  watch?: boolean;
  cflags?: string;
  javacFlags?: string;
  rustcFlags?: string;
}

/** Nothing, if the problem is HDU 1175. */
export function problemPathOf({ problem }: Options): string | undefined {
  return problem === false ? undefined : (problem ?? (existsSync(SPEC_NAME) ? SPEC_NAME : undefined));
}

export function wholeNumber(lowest: number, highest: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    if (/^-?\d+$/.test(text) && Number(text) >= lowest && Number(text) <= highest) return Number(text);
    if (lowest === Number.MIN_SAFE_INTEGER) throw new InvalidArgumentError("It must be a whole number.");
    throw new InvalidArgumentError(
      `It must be a whole number from ${lowest} ${highest === Number.MAX_SAFE_INTEGER ? "up" : `to ${highest}`}.`,
    );
  };
}

const MOST_SECONDS = 1_000_000;

function seconds(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0 && Number(text) <= MOST_SECONDS) return Number(text);
  throw new InvalidArgumentError(`It must be a number of seconds above 0 and up to ${MOST_SECONDS}.`);
}

function shardOf(text: string): Shard {
  const [index, count] = /^(\d{1,4})\/(\d{1,4})$/.exec(text)?.slice(1).map(Number) ?? [0, 0];
  if (index < 1 || index > count) throw new InvalidArgumentError("It must be K/N with K from 1 to N, such as 2/4.");
  return { index, count };
}

function sides(highest: number): (text: string) => Range {
  return (text) => {
    const [least, most = least] = /^\d+(?:-\d+)?$/.test(text) ? text.split("-").map(Number) : [0];
    if (least >= 1 && least <= most && most <= highest) return [least, most];
    throw new InvalidArgumentError(`It must be a whole number from 1 to ${highest}, or a range such as 2-12.`);
  };
}

export function option(flags: string, description: string, parse?: (text: string) => unknown): Option {
  return parse ? new Option(flags, description).argParser(parse) : new Option(flags, description);
}

function repeatable(flags: string, description: string): Option {
  return new Option(flags, description).argParser((word: string, before: string[] = []) => [...before, word]);
}

function group(heading: string, ...options: Option[]): Option[] {
  return options.map((member) => member.helpGroup(heading));
}

export const json = (): Option => option("--json", "print the result as JSON, and nothing else");

/** Every command takes these, so that one set of options can serve a whole script. */
export const common = (): Option[] => [
  option(
    "--problem <PATH>",
    "a statement, a spec, a CPH file, a problem's folder or zip, or a package (default: ./problem.linkdiff, or else HDU 1175)",
  ),
  option(
    "--seed <N>",
    "one seed gives the same random inputs anywhere (default: 1175)",
    wholeNumber(Number.MIN_SAFE_INTEGER),
  ),
  option("--jobs <N>", "the most runs at once (default: every core)", wholeNumber(1, 1024)),
  option("--lang <LANGUAGE>", "the language of reports (default: that of the locale)").choices(Object.keys(LANGUAGES)),
];

export const shard = (): Option =>
  option("--shard <K/N>", "do part K of N of the work; merge joins the reports", shardOf);
export const duration = (): Option => option("--duration <SECONDS>", "search each solver this long", seconds);
export const against = (): Option =>
  repeatable("--against <SOLVER>", "take this solver as the truth; it may be repeated");
export const validator = (): Option =>
  repeatable("--validator <PROGRAM>", "says whether an input is valid; it may be repeated");
export const jury = (): Option[] =>
  group(
    "With --problem:",
    validator(),
    option("--checker <PROGRAM>", "says whether an output is right, as testlib's or the ICPC's do"),
  );
export const generator = (): Option =>
  option("--generator <PROGRAM>", "prints an input, given a seed as its first argument").helpGroup("With --problem:");
export const noLarge = (): Option =>
  option("--no-large", "skip inputs of over 10,000 values and the hunt for slowness");
export const watch = (): Option => option("--watch", "run again on each save");
export const maxTile = (): Option =>
  option("--max-tile <N>", "the highest kind (default: 2147483647)", wholeNumber(1, BOUNDS.kind));

export const reports = (): Option[] =>
  group(
    "Reports:",
    json(),
    option("--verbose", "add the evidence for each finding"),
    ...FILE_FORMATS.map(({ name, what }) => option(`--${name} <FILE>`, `also write ${what}`)),
  );

export const rules = (): Option[] =>
  group(
    "Rules of HDU 1175:",
    option("--turns <N>", "the most turns that a line may make (default: 2)", wholeNumber(0, BOUNDS.turns)),
    option("--border", "the line may run around the board"),
    option("--same-cell <ANSWER>", "settle, and test, a query that names one tile twice").choices(["yes", "no"]),
    maxTile(),
  );

export const ask = (): Option =>
  option("--ask <ENDS>", 'with "pairs", ask only about two tiles of one kind (default: any)').choices(["any", "pairs"]);

export const domain = (): Option[] =>
  group(
    "For a game's function:",
    ask(),
    option("--rows <N|A-B>", "try only boards with so many rows", sides(BOUNDS.rows)),
    option("--cols <N|A-B>", "try only boards with so many columns", sides(BOUNDS.cols)),
  );

export const corpus = (): Option[] => [
  option("--corpus <DIR>", "where findings are kept (default: .linkdiff/corpus)"),
  option("--no-corpus", "use no corpus"),
];

export const building = (): Option[] => [
  option("--sandbox <MODE>", "confine programs (default: auto)").choices(["auto", "required", "off"]),
  option("--cflags <FLAGS>", "more flags for the C and C++ compiler"),
  option("--javac-flags <FLAGS>", "more flags for javac"),
  option("--rustc-flags <FLAGS>", "more flags for rustc"),
];

export const programs = (): Option[] =>
  group(
    "Running programs:",
    repeatable("--run <COMMAND>", "a solver given as a shell command"),
    repeatable("--exclude <GLOB>", "leave these files out of a folder; it may be repeated"),
    option("--time-limit <SECONDS>", "CPU time of one run (default: 20; 40 for Java and interpreters)", seconds),
    option("--memory-limit <MB>", "peak memory of one run (default: 256)", wholeNumber(4, 1_000_000)),
    option("--judge <NAME>", "use the judge's own limits").choices(["hdu"]),
    ...building(),
  );
