// What a path that the user gave holds: a spec, a statement, a CPH file, a folder or zip, or a package.

import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, isAbsolute, join, sep } from "node:path";
import { languageOf } from "../../harness/run/languages/registry.ts";
import { readSourceFile, unlessUnreadable } from "../../harness/run/source-file.ts";
import { ARCHIVE } from "../../harness/store/archive.ts";
import { pathsFrom, plainFile, withoutPaths, wrapperOf } from "../../harness/store/folder.ts";
import { holdsTests, withFolder } from "../../harness/store/test-folder.ts";
import type { TestNames } from "../../harness/store/test-names.ts";
import { testsAmong } from "../../harness/store/test-names.ts";
import { INPUT_LIMIT, type SizeLimit, textOf } from "../../harness/store/text-files.ts";
import type { Helper, Spec } from "../../spec/spec.ts";
import { HELPERS, SPEC_NAME } from "../../spec/spec.ts";
import { UserError } from "../../text/user-error.ts";
import { type Phrase, phrase, type Text } from "../../words/phrase.ts";
import { problemsAmong } from "./course.ts";
import type { Evidence, Test } from "./evidence.ts";
import { fromCph, fromStatement, withoutLatex } from "./evidence.ts";
import { CPH, NAMED_STATEMENT, SPEC, STATEMENT, TESTS_FOLDER } from "./file-kinds.ts";
import type { Description } from "./guessed.ts";
import { fromEvidence, fromSpec, NO_LAYOUT } from "./guessed.ts";
import type { Files, Package } from "./read-package.ts";
import { PACKAGE_FILES, packageIn } from "./read-package.ts";

const SPEC_LIMIT = { mb: 16, advice: phrase.problemError.moveTestsOut };
/** No statement has more samples than this. */
const MOST_SAMPLES = 8;
const STATEMENT_LIMIT = { mb: 16, advice: phrase.problemError.saveOnlyStatement };

export type Programs = Readonly<Record<Helper, readonly string[]>>;

/** How a command wants a problem opened. */
export interface OpenOptions {
  /** The programs that the user has named. */
  readonly given: Partial<Programs>;
  /** Set if all of the problem's folder is wanted, even where only its spec is named. */
  readonly isWhole?: boolean;
  /** Paths that may lie in that folder and are no part of the problem, such as a class. */
  readonly leftOut?: readonly string[];
  /** Set if the tests are what is being judged, so that only the samples are taken on trust. */
  readonly auditsTests?: boolean;
}

/** What was found at a problem's path. */
export interface Reading {
  readonly description: Description;
  readonly files: Files;
  /** The file that was named, or the spec or the statement of a folder. */
  readonly main?: string;
  readonly tests: readonly Test[];
  /** The paths of the inputs that have no answers, if those are wanted. */
  readonly unanswered: readonly string[];
  readonly programs: Programs;
  readonly inPackage?: Package;
  /** Whether the tests are a judge's whole set, and not only samples. */
  readonly hasOwnTests: boolean;
  /** Whether linkdiff may generate inputs even if no validator checks them. */
  readonly makesInputs: boolean;
  /** Why no spec could be guessed, if none could. */
  readonly guessFailure?: Text;
}

function limitFor(name: string): SizeLimit {
  return SPEC.test(name)
    ? SPEC_LIMIT
    : STATEMENT.test(name) && !/put\d*\.txt$/i.test(name)
      ? STATEMENT_LIMIT
      : INPUT_LIMIT;
}

function filesOf(folder: string, names: readonly string[], shown: (text: string) => string = String): Files {
  return {
    folder,
    names,
    textOf: (name) => [...textOf(plainFile(join(folder, name)), limitFor(name))].join(""),
    shown: (name) => shown(join(folder, name)),
  };
}

/** Hidden folders are skipped, as a corpus may lie in one. */
export function testsIn(files: Files, holdsTest: (name: string) => boolean = () => true): TestNames[] {
  return testsAmong(
    files.names.filter((name) => holdsTest(name) && !name.split(sep).some((part) => part.startsWith("."))),
  );
}

/** An input with no answer may be anybody's scratch file, unless it is numbered or lies among the tests. */
function isMeantAsTest(path: string): boolean {
  const [top, ...below] = path.split(sep);
  return below.length > 0 ? TESTS_FOLDER.test(top) : /\d/.test(top);
}

/** The user's options come first, then what the spec names, then a file named for its job, and then the package's. */
function programsOf(files: Files, { programs }: Spec, given: Partial<Programs>, inPackage?: Package): Programs {
  const pathsOf = (helper: Helper): readonly string[] => {
    const named = programs[helper]?.replaceAll("\\", "/");
    if (named !== undefined) return [isAbsolute(named) ? named : join(files.folder, named)];
    const beside = files.names.filter((name) => name.toLowerCase().startsWith(`${helper}.`) && languageOf(name));
    return (beside.length > 0 ? beside : (inPackage?.programs[helper] ?? [])).map((name) => join(files.folder, name));
  };
  return Object.fromEntries(HELPERS.map((helper) => [helper, given[helper] ?? pathsOf(helper)])) as Programs;
}

async function evidenceIn(files: Files, main: string | undefined, own: readonly Test[]): Promise<Evidence> {
  if (main === undefined) return { tests: own };
  const text = main.endsWith(".tex") ? withoutLatex(files.textOf(main)) : files.textOf(main);
  const evidence = await (CPH.test(main) ? fromCph : fromStatement)(text, files.shown(main));
  const words = ({ input }: Test): string | false => input.length < 100_000 && input.trim().split(/\s+/).join(" ");
  const [known, shown] = [own, evidence.tests].map((tests) => new Set(tests.map(words)));
  const tests = own.map((test) => ({ ...test, isShown: shown.has(words(test) || "") }));
  return { ...evidence, tests: [...evidence.tests.filter((test) => !known.has(words(test))), ...tests] };
}

function guessFailureOf(path: string, { tests, statement }: Evidence): Phrase {
  if (tests.length > 0) return phrase.problemError.noShapeFits(path);
  if (statement) return phrase.problemError.noSample(path);
  return phrase.problemError.emptyProblem(path, SPEC_NAME);
}

async function read(
  path: string,
  files: Files,
  main: string | undefined,
  { given, isWhole, auditsTests }: OpenOptions,
  isFolder: boolean,
): Promise<Reading> {
  const inPackage = isFolder ? await packageIn(files) : undefined;
  const listed = isFolder ? testsIn(files, inPackage?.holdsTest) : [];
  const own = listed.flatMap(({ input: file, answers }) =>
    answers === undefined
      ? []
      : { name: files.shown(file), file, input: files.textOf(file), output: files.textOf(answers) },
  );
  const unanswered = listed.flatMap(({ input, answers }) =>
    isWhole && answers === undefined && isMeantAsTest(input) ? input : [],
  );
  const hasOwnTests =
    own.length > MOST_SAMPLES || own.some(({ name }) => inPackage && !/[\\/]sample[\\/][^\\/]*$/.test(name));
  const found = { files, main, inPackage, hasOwnTests, unanswered };
  if (main !== undefined && SPEC.test(main)) {
    const description = fromSpec(files.textOf(main), files.shown(main));
    return {
      ...found,
      description,
      tests: own,
      programs: programsOf(files, description.spec, given, inPackage),
      makesInputs: true,
    };
  }
  // A package's tests are enough to judge by, so its statement is read only to find what they lack.
  const evidence = await evidenceIn(files, main ?? (auditsTests ? inPackage?.statement : undefined), own);
  const programs = programsOf(files, NO_LAYOUT, given, inPackage);
  // Samples say little of what is valid, so inputs near them are made only where there is nothing better.
  const makesInputs = evidence.statement !== undefined || !(hasOwnTests || programs.generator.length > 0);
  const [reference] = programs.reference.flatMap(
    (file) => (languageOf(file) && unlessUnreadable(() => readSourceFile(file).text)) || [],
  );
  const description = fromEvidence(evidence, reference, !makesInputs);
  const guessFailure = description.layout.body.length === 0 ? guessFailureOf(path, evidence) : undefined;
  return {
    ...found,
    description,
    tests: evidence.tests,
    programs,
    makesInputs: makesInputs && !guessFailure,
    guessFailure,
  };
}

/** A zip often holds the problem's folder itself. */
function topOf(names: readonly string[]): string {
  const marked = names
    .filter((name) => [SPEC_NAME, ...PACKAGE_FILES].includes(basename(name).toLowerCase()))
    .map(dirname);
  return marked.sort((a, b) => a.length - b.length)[0] ?? wrapperOf(names);
}

/** The files of a zip last only as long as the work does. */
export async function withProblemFiles<T>(
  named: string,
  opening: OpenOptions,
  work: (reading: Reading) => Promise<T>,
): Promise<T> {
  const path = opening.isWhole && basename(named) === SPEC_NAME && existsSync(named) ? dirname(named) : named;
  if (holdsTests(path))
    return withFolder(path, async (root, all, shown) => {
      const files = withoutPaths(root, all, opening.leftOut ?? []);
      const problems = problemsAmong(pathsFrom(ARCHIVE.test(path) ? wrapperOf(files) : ".", files));
      if (problems.length > 1)
        throw new UserError(phrase.problemError.isCourse(path, problems.length, join(path, problems[0])));
      const top = ARCHIVE.test(path) ? topOf(files) : ".";
      const names = pathsFrom(top, files);
      const main =
        names.find((name) => name.toLowerCase() === SPEC_NAME) ??
        names.find((name) => NAMED_STATEMENT.test(name) && STATEMENT.test(name));
      return work(await read(path, filesOf(join(root, top), names, shown), main, opening, true));
    });
  if (existsSync(path) && ![SPEC, STATEMENT, CPH].some((sort) => sort.test(path)))
    throw new UserError(phrase.problemError.unknownKind(path));
  // The files beside a spec belong to it only if it is called problem.linkdiff.
  const beside = basename(path) === SPEC_NAME && existsSync(path) ? readdirSync(dirname(path)) : [];
  return work(await read(path, filesOf(dirname(path), beside), basename(path), opening, false));
}
