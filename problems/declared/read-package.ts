// What the files of an ICPC or a Polygon package say of its problem.

import { existsSync } from "node:fs";
import { basename, dirname, join, posix, sep } from "node:path";
import type { Element, ParentNode } from "domhandler";
import * as v from "valibot";
import { CHECKTESTDATA } from "../../harness/run/checktestdata/parse.ts";
import { OTHER_SOURCE } from "../../harness/run/file-kinds.ts";
import { languageOf } from "../../harness/run/languages/registry.ts";
import { describeIssue } from "../../harness/store/stored.ts";
import type { Header, Helper } from "../../spec/spec.ts";
import { causeOf, UserError } from "../../text/user-error.ts";
import { phrase, rewritten, type Text } from "../../words/phrase.ts";

export const PACKAGE_FILES = ["problem.yaml", "problem.xml"];

export interface Package {
  readonly isIcpc: boolean;
  readonly header: Omit<Header, "samples" | "programs">;
  /** Paths from the package's folder. */
  readonly programs: Partial<Record<Helper, string[]>>;
  readonly checkerFlags?: string[];
  /** Each solution with the verdict that the package claims for it, as its folder's name or its tag. */
  readonly solutions: { readonly path: string; readonly claim: string }[];
  /** If no time limit is stated, it is the slowest accepted run times this. */
  readonly multiplier?: number;
  /** How many tests the package says it has. */
  readonly tests?: number;
  /** The path of the statement, which is in TeX. */
  readonly statement?: string;
  readonly notes: Text[];
  /** Whether a file may be one of its tests. */
  holdsTest(name: string): boolean;
}

/** A folder, the paths of its files from there, and a way to read one. */
export interface Files {
  readonly folder: string;
  readonly names: readonly string[];
  textOf(name: string): string;
  shown(name: string): string;
}

const words = v.pipe(
  v.nullish(v.union([v.string(), v.array(v.unknown())]), ""),
  v.transform((given) => [given].flat().join(" ").split(/\s+/).filter(Boolean)),
);
const ICPC = v.nullish(
  v.object({
    name: v.nullish(v.union([v.string(), v.number(), v.record(v.string(), v.string())])),
    type: words,
    validation: words,
    validator_flags: words,
    limits: v.nullish(
      v.object({
        time_limit: v.optional(v.number()),
        memory: v.optional(v.number()),
        time_multiplier: v.optional(v.number()),
      }),
      {},
    ),
  }),
  {},
);
const ICPC_GROUP = v.nullish(v.object({ output_validator_flags: words, output_validator_args: words }), {});
const ICPC_MEMORY_MB = 2048;
const MAIN = /\bmain\s*\(|__main__/;
const NO_PROGRAM = /\.(?:h|hpp|md|txt|bak|bin|ya?ml)$|^\.|^(?:build|run)$/i;

function refuseInteractive({ shown }: Files, file: string): never {
  throw new UserError(phrase.problemError.interactivePackage(shown(file)));
}

/**
 * Each file or subfolder that `folder` matches is one program. A program in a language that we cannot run has no path.
 */
function programsIn(files: Files, folder: RegExp): { name: string; path?: string }[] {
  const groups = new Map<string, string[]>();
  for (const path of files.names) {
    const [top] = folder.exec(path.replaceAll(sep, "/")) ?? [];
    if (top && !NO_PROGRAM.test(basename(path))) groups.set(top, [...(groups.get(top) ?? []), path]);
  }
  return [...groups].map(([name, paths]) => {
    const sources = paths.filter((path) => languageOf(path) || CHECKTESTDATA.test(path));
    return { name, path: sources.find((path) => sources.length === 1 || MAIN.test(files.textOf(path))) ?? sources[0] };
  });
}

async function icpcPackage(files: Files, main: string): Promise<Package> {
  const { parse } = await import("yaml");
  const optional = (name: string): string => (existsSync(join(files.folder, name)) ? files.textOf(name) : "");
  const read = <Schema extends v.GenericSchema>(schema: Schema, name: string): v.InferOutput<Schema> => {
    try {
      return v.parse(schema, parse(optional(name), { uniqueKeys: false, logLevel: "error" }));
    } catch (error) {
      const cause = v.isValiError(error)
        ? describeIssue(error.issues[0])
        : rewritten(causeOf(error), (message) => message.split("\n")[0]);
      throw new UserError(phrase.fileError.cannotRead(files.shown(name), cause));
    }
  };
  const { name, type, validation, validator_flags, limits } = read(ICPC, main);
  if ([...type, ...validation].some((word) => word === "interactive" || word === "multi-pass"))
    refuseInteractive(files, main);
  const groups = ["data/testdata.yaml", "data/secret/testdata.yaml", "data/secret/test_group.yaml"].map((file) =>
    read(ICPC_GROUP, file),
  );
  const flags =
    [validator_flags, ...groups.flatMap((group) => Object.values(group))].find(({ length }) => length > 0) ?? [];
  const tolerances = flags.flatMap((flag, at) =>
    /^float_.*tolerance$/.test(flag) ? { flag, size: Number(flags[at + 1]) } : [],
  );
  const validators = programsIn(files, /^input_(?:format_)?validators\/[^/]+/).filter(
    ({ name: one, path }) => path || /\.viva$|\/[^.]+$/.test(one),
  );
  const checkers = programsIn(
    files,
    validation.includes("custom") ? /^output_validators\/[^/]+/ : /^output_validator(?=\/)/,
  );
  const accepted = programsIn(files, /^submissions\/accepted\/[^/]+/).flatMap(({ path }) => path ?? []);
  const compiled = accepted.filter((path) => /\.c(?:c|pp|xx)?$/i.test(path));
  const unrunnable = [...validators, ...checkers].filter(({ path }) => !path);
  const stated =
    limits.time_limit ??
    Number(/^\s*timelimit\s*=\s*['"]?([\d.]+)/m.exec(optional("domjudge-problem.ini"))?.[1] ?? optional(".timelimit"));
  const needsChecker = validation.includes("custom") || checkers.length > 0;
  return {
    isIcpc: true,
    header: {
      name: name && typeof name === "object" ? (name.en ?? Object.values(name)[0]) : name?.toString(),
      seconds: stated || undefined,
      memoryMb: limits.memory ?? ICPC_MEMORY_MB,
      needsChecker,
      anyCase: !needsChecker && !flags.includes("case_sensitive"),
      tolerance: needsChecker || tolerances.length === 0 ? undefined : Math.max(...tolerances.map(({ size }) => size)),
      isAbsolute: tolerances.every(({ flag }) => flag === "float_absolute_tolerance"),
    },
    programs: {
      // Compiled solutions answer soonest. Two are taken, as their disagreement exposes an input that a lax validator
      // lets through.
      reference: compiled.length > 0 ? compiled.slice(0, 2) : accepted.slice(0, 1),
      // An input is valid only if every validator accepts it, so none is used unless all can be run.
      validator: validators.every(({ path }) => path) ? validators.flatMap(({ path }) => path ?? []) : [],
      checker: checkers.flatMap(({ path }) => path ?? []).slice(0, 1),
    },
    checkerFlags: flags,
    solutions: programsIn(files, /^submissions\/[^/]+\/[^/]+/).flatMap(({ name: one, path }) =>
      path || OTHER_SOURCE.test(one) ? { path: path ?? one, claim: one.split("/")[1] } : [],
    ),
    multiplier: limits.time_multiplier,
    statement: files.names.find((path) => /^(?:problem_)?statement[\\/]problem(?:\.en)?\.tex$/.test(path)),
    notes: unrunnable.map((program) => phrase.declared.cannotUse(files.shown(program.name))),
    holdsTest: (path) => /^data[\\/](?:sample|secret)[\\/]/.test(path),
  };
}

async function polygonPackage(files: Files, main: string): Promise<Package> {
  const { DomUtils, parseDocument } = await import("htmlparser2");
  const xml = files.textOf(main);
  // The parser forgives anything, and a file that is cut short may have lost its checker.
  if (!xml.includes("</problem>")) throw new UserError(phrase.problemError.notPolygon(files.shown(main)));
  const document = parseDocument(xml, { xmlMode: true });
  const all = (tag: string, inside: ParentNode = document): Element[] =>
    DomUtils.getElementsByTagName(tag, inside.children);
  const attribute = (element: Element | undefined, name: string): string | undefined => element?.attribs[name];
  const textOf = (tag: string): string => DomUtils.textContent(all(tag).slice(0, 1));
  const number = (tag: string, unit: number): number | undefined => Number(textOf(tag)) / unit || undefined;
  const sourcesOf = (elements: readonly Element[]): string[] =>
    elements
      .flatMap((element) => attribute(all("source", element)[0], "path") ?? [])
      .map((path) => posix.normalize(path).replaceAll("/", sep))
      .filter((path) => files.names.includes(path));
  if (all("interactor").length > 0) refuseInteractive(files, main);
  const tests = dirname(textOf("input-path-pattern") || "tests/%02d");
  return {
    isIcpc: false,
    header: {
      name: attribute(all("problem")[0], "short-name"),
      seconds: number("time-limit", 1000),
      memoryMb: number("memory-limit", 2 ** 20),
      needsChecker: all("checker").length > 0,
    },
    programs: {
      reference: sourcesOf(all("solution").filter((solution) => attribute(solution, "tag") === "main")),
      validator: sourcesOf(all("validator")),
      checker: sourcesOf(all("checker")),
    },
    solutions: all("solution").flatMap((solution) =>
      sourcesOf([solution]).map((path) => ({ path, claim: attribute(solution, "tag") ?? "" })),
    ),
    tests: number("test-count", 1),
    statement: files.names.find((path) => /^statements[\\/]english[\\/]problem\.tex$/.test(path)),
    notes: [...all("checker"), ...all("validator")]
      .filter((element) => sourcesOf([element]).length === 0)
      .flatMap((element) => attribute(all("source", element)[0], "path") ?? [])
      .map((path) => phrase.declared.lacksSource(files.shown(path))),
    holdsTest: (path) => dirname(path) === tests,
  };
}

/** Undefined if the folder is not a package. */
export function packageIn(files: Files): Promise<Package> | undefined {
  const [yaml, xml] = PACKAGE_FILES.map((file) => files.names.find((name) => name.toLowerCase() === file));
  return yaml ? icpcPackage(files, yaml) : xml ? polygonPackage(files, xml) : undefined;
}
