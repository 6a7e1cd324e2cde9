import { DEFAULT_SETTINGS, type Settings } from "../harness/model/settings.ts";
import { system } from "../harness/run/process/this-system.ts";
import type { Options } from "./options.ts";
import { startedByNpm } from "./streams.ts";

export function settingsOf(options: Options): Settings {
  const {
    seed = DEFAULT_SETTINGS.seed,
    jobs = DEFAULT_SETTINGS.jobs,
    large = true,
    sandbox = "auto",
    sanitize = false,
    exclude = [],
  } = options;
  const { duration, shard, timeLimit, memoryLimit } = options;
  const words = (flags = ""): string[] => flags.split(/\s+/).filter(Boolean);
  const flags = {
    cflags: words(options.cflags),
    "javac-flags": words(options.javacFlags),
    "rustc-flags": words(options.rustcFlags),
  };
  return {
    seed,
    jobs,
    large,
    duration,
    shard,
    timeLimit,
    memoryLimit,
    sandbox,
    sanitize,
    exclude,
    flags,
  };
}

/** Options that are not copied as they stand: they change no result, or `repeatCommand` writes them itself. */
const NOT_REPEATED = new Set([
  "json",
  "html",
  "junit",
  "csv",
  "lang",
  "verbose",
  "output",
  "jobs",
  "watch",
  "run",
  "exclude",
  "baseline",
  "updateBaseline",
  "large",
  "corpus",
  "shard",
]);

export function flagOf(option: string): string {
  return `--${option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

/** The command line that gives one solver's result again. */
export function repeatCommand(words: readonly string[], options: Options): string {
  const flags = Object.entries(options).flatMap(([name, value]) => {
    const flag = flagOf(name);
    if (NOT_REPEATED.has(name) || value === undefined) return [];
    if (name === "against" || name === "validator") return (value as string[]).flatMap((program) => [flag, program]);
    return value === true ? [flag] : [flag, Array.isArray(value) ? [...new Set(value)].join("-") : String(value)];
  });
  if (options.large === false) flags.push("--no-large");
  if (options.corpus !== undefined)
    flags.push(...(options.corpus === false ? ["--no-corpus"] : ["--corpus", options.corpus]));
  if (options.shard && words[0] !== "regress") flags.push("--shard", `${options.shard.index}/${options.shard.count}`);
  return [startedByNpm() ? "npm start --" : "linkdiff", ...[...words, ...flags].map(system.quote)].join(" ");
}

/** A path that cannot be taken for an option. */
export function asArgument(path: string): string {
  return path.startsWith("-") && path !== "-" ? `./${path}` : path;
}
