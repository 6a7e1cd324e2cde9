// The options that several commands share. This file loads for --help, so it imports nothing heavy.

import { existsSync } from "node:fs";
import { Option } from "commander";
import type { Shard } from "../harness/model/settings.ts";
import type { OpenOptions } from "../problems/declared/reading.ts";
import type { Range } from "../problems/lianliankan/puzzle/domain.ts";
import { BOUNDS } from "../problems/lianliankan/puzzle/rules.ts";
import { FILE_FORMATS } from "../reports/registry.ts";
import { SPEC_NAME } from "../spec/spec.ts";
import { UserError } from "../text/user-error.ts";
import { LANGUAGES } from "../words/languages.ts";
import { type Phrase, phrase } from "../words/phrase.ts";
import { say, words } from "./language.ts";

const { help, optionHelp } = words;
const { usage } = phrase;

/** The options as commander parses them. None has a default here, as the harness has those. */
export interface Options {
  json?: boolean;
  html?: string;
  junit?: string;
  csv?: string;
  verbose?: boolean;
  seed?: number;
  jobs?: number;
  duration?: number;
  shard?: Shard;
  /** False for the bare command, which is about HDU 1175 even where a spec lies in the present folder. */
  problem?: string | false;
  /** Set by a command, and not by the user: how that problem is to be opened. */
  opening?: Omit<OpenOptions, "given">;
  against?: string[];
  /** A program, or on `generate` for HDU 1175 the name of a built-in generator. */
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

/** The path of the problem. Undefined for HDU 1175. */
export function problemPathOf({ problem }: Options): string | undefined {
  return problem === false ? undefined : (problem ?? (existsSync(SPEC_NAME) ? SPEC_NAME : undefined));
}

/** Reads an option's value. It calls `refuse` with the rule that a bad one breaks. */
type Parser<T> = (text: string, refuse: (rule: Phrase) => never) => T;

export function wholeNumber(lowest: number, highest: number = Number.MAX_SAFE_INTEGER): Parser<number> {
  return (text, refuse) => {
    if (/^-?\d+$/.test(text) && Number(text) >= lowest && Number(text) <= highest) return Number(text);
    if (lowest === Number.MIN_SAFE_INTEGER) return refuse(usage.mustBeWhole);
    return refuse(
      highest === Number.MAX_SAFE_INTEGER ? usage.mustBeFrom(lowest) : usage.mustBeBetween(lowest, highest),
    );
  };
}

const MOST_SECONDS = 1_000_000;

const seconds: Parser<number> = (text, refuse) =>
  /^\d*\.?\d+$/.test(text) && Number(text) > 0 && Number(text) <= MOST_SECONDS
    ? Number(text)
    : refuse(usage.mustBeSeconds(MOST_SECONDS));

const shardOf: Parser<Shard> = (text, refuse) => {
  const [index, count] = /^(\d{1,4})\/(\d{1,4})$/.exec(text)?.slice(1).map(Number) ?? [0, 0];
  return index >= 1 && index <= count ? { index, count } : refuse(usage.mustBeShard);
};

function sides(highest: number): Parser<Range> {
  return (text, refuse) => {
    const [least, most = least] = /^\d+(?:-\d+)?$/.test(text) ? text.split("-").map(Number) : [0];
    return least >= 1 && least <= most && most <= highest ? [least, most] : refuse(usage.mustBeSides(highest));
  };
}

export function option(flags: string, description: string, parse?: Parser<unknown>): Option {
  const made = new Option(flags, description);
  if (!parse) return made;
  return made.argParser((text) =>
    parse(text, (rule) => {
      throw new UserError(usage.badValue(flags, text, rule));
    }),
  );
}

export function choice(flags: string, description: string, choices: string[]): Option {
  const parse: Parser<string> = (text, refuse) => (choices.includes(text) ? text : refuse(usage.mustBeAmong(choices)));
  return Object.assign(option(flags, description, parse), { argChoices: choices });
}

function repeatable(flags: string, description: string): Option {
  return new Option(flags, description).argParser((word: string, before: string[] = []) => [...before, word]);
}

function group(heading: string, ...options: Option[]): Option[] {
  return options.map((member) => member.helpGroup(heading));
}

export const json = (): Option => option("--json", optionHelp.json);

/** Every command takes these, so that one set of options can serve a whole script. */
export const common = (): Option[] => [
  option("--problem <PATH>", optionHelp.problem),
  option("--seed <N>", optionHelp.seed, wholeNumber(Number.MIN_SAFE_INTEGER)),
  option("--jobs <N>", optionHelp.jobs, wholeNumber(1, 1024)),
  choice("--lang <LANGUAGE>", optionHelp.lang, Object.keys(LANGUAGES)),
];

export const shard = (): Option => option("--shard <K/N>", optionHelp.shard, shardOf);
export const duration = (): Option => option("--duration <SECONDS>", optionHelp.duration, seconds);
export const against = (): Option => repeatable("--against <SOLVER>", optionHelp.against);
export const validator = (): Option => repeatable("--validator <PROGRAM>", optionHelp.validator);
export const jury = (): Option[] =>
  group(help.withProblem, validator(), option("--checker <PROGRAM>", optionHelp.checker));
export const generator = (): Option =>
  option("--generator <PROGRAM>", optionHelp.generator).helpGroup(help.withProblem);
export const noLarge = (): Option => option("--no-large", optionHelp.noLarge);
export const watch = (): Option => option("--watch", optionHelp.watch);
export const maxTile = (): Option => option("--max-tile <N>", optionHelp.maxTile, wholeNumber(1, BOUNDS.kind));

export const reports = (): Option[] =>
  group(
    help.reports,
    json(),
    option("--verbose", optionHelp.verbose),
    ...FILE_FORMATS.map(({ name, what }) => option(`--${name} <FILE>`, optionHelp.alsoWrite(say(what)))),
  );

export const rules = (): Option[] =>
  group(
    help.rules,
    option("--turns <N>", optionHelp.turns, wholeNumber(0, BOUNDS.turns)),
    option("--border", optionHelp.border),
    choice("--same-cell <ANSWER>", optionHelp.sameCell, ["yes", "no"]),
    maxTile(),
  );

export const ask = (): Option => choice("--ask <ENDS>", optionHelp.ask, ["any", "pairs"]);

export const domain = (): Option[] =>
  group(
    help.game,
    ask(),
    option("--rows <N|A-B>", optionHelp.rows, sides(BOUNDS.rows)),
    option("--cols <N|A-B>", optionHelp.cols, sides(BOUNDS.cols)),
  );

export const corpus = (): Option[] => [
  option("--corpus <DIR>", optionHelp.corpus),
  option("--no-corpus", optionHelp.noCorpus),
];

export const building = (): Option[] => [
  choice("--sandbox <MODE>", optionHelp.sandbox, ["auto", "required", "off"]),
  option("--cflags <FLAGS>", optionHelp.cflags),
  option("--javac-flags <FLAGS>", optionHelp.javacFlags),
  option("--rustc-flags <FLAGS>", optionHelp.rustcFlags),
];

export const programs = (): Option[] =>
  group(
    help.running,
    repeatable("--run <COMMAND>", optionHelp.run),
    repeatable("--exclude <GLOB>", optionHelp.exclude),
    option("--time-limit <SECONDS>", optionHelp.timeLimit, seconds),
    option("--memory-limit <MB>", optionHelp.memoryLimit, wholeNumber(4, 1_000_000)),
    choice("--judge <NAME>", optionHelp.judge, ["hdu"]),
    ...building(),
  );
