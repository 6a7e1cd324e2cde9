// Compiles C or C++ as it is written, and adapts it only where the result shows the need.

import { readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { phrase, TextSet } from "../../../words/phrase.ts";
import { CannotRun, DoesNotCompile } from "../../model/solver.ts";
import { readPackageFile } from "../../package-files.ts";
import { system } from "../process/this-system.ts";
import { compilerVersionOf, type Dialect, dialectsOf } from "./c-options.ts";
import { type Build, type BuildJob, type Compilation, PROGRAM, toAscii } from "./language.ts";
import { fallOffEndFlags, missingReturns } from "./missing-returns.ts";
import { RENAME_SUFFIX, undeclaredWideResults, type Workaround, windowsCalls, workaroundsFor } from "./old-dialects.ts";
import { precompiledHeader } from "./precompiled-header.ts";
import { codeOnly, INCLUDED } from "./source-text.ts";
import { missingHeader, normalisedHeader } from "./stand-in-headers.ts";

interface Attempt extends Compilation {
  readonly dialect: Dialect;
  readonly workarounds: readonly Workaround[];
}

const ATTEMPT = `attempt${system.programSuffix}`;
const SANITIZERS = ["-g", "-O0", "-fsanitize=address,undefined", "-fno-sanitize=return", "-fno-omit-frame-pointer"];

/** A header that Linux's compilers have, and that Clang's library or Windows lacks. */
const LINUX_HEADER =
  /'(?:ext|tr1)\/[\w/.]+' file not found|sys\/(?:resource|mman|wait|times)\.h(?:' file not found|: No such file)/;
/** Errors of syntax, names and types, on which the optimiser has no bearing. */
const SYNTAX_OR_TYPE_ERROR =
  /expected |was not declared|undeclared identifier|does not name a|no member named|convert|conversion|no match/;
/** Our options define these macros, and the compiler's defaults do not. */
const OUR_MACROS = /ONLINE_JUDGE|__OPTIMIZE__/;
const VOID_MAIN = /return type of [‘']main[’'] is not/;
const MAIN_RETURNS_NOTHING = /In function [‘'](?:int )?main\b.*\n(?:(?!.*In function).*\n)*?.*with no value/;

/** How much slower a quick build may run. Library containers run several times slower unoptimised. */
const QUICK_SLOWDOWN = 5;
/** Optimises, and changes nothing that the text of a program can see. */
const AS_IF_BY_DEFAULT = ["-O2", "-U__OPTIMIZE__", "-Wreturn-type", "-Wno-error=return-type"];

const textOf = ({ files }: BuildJob): string => [...files.values()].join("\n");

/** Compiles once. A failure leaves the program of an earlier attempt in place. */
async function attempt(job: BuildJob, dialect: Dialect, workarounds: readonly Workaround[]): Promise<Attempt> {
  const { language, options } = dialect;
  for (const [path, source] of job.files) {
    const adapted = workarounds.reduce((text, { edit }) => edit?.(text) ?? text, source);
    job.write(toAscii(path), adapted.replace(INCLUDED, toAscii));
  }
  for (const [header, text] of workarounds.flatMap(({ stubs = [] }) => stubs)) job.write(`stubs/${header}`, text);
  const parts = workarounds.flatMap(({ part }) => (part ? `-DLINKDIFF_${part}` : []));
  const prelude = workarounds.map((workaround) => workaround.prelude ?? "").join("");
  job.write("linkdiff.h", readPackageFile("assets/dialects/windows-names.h") + prelude);
  job.write("linkdiff.c", readPackageFile("assets/dialects/windows-calls.c"));
  const addedOptions = workarounds.flatMap(({ flags = [] }) => flags);
  const supplied = parts.length > 0 || prelude ? ["linkdiff.c", "-include", "linkdiff.h", ...parts] : [];
  const shared = supplied.length > 0 ? [] : await precompiledHeader(job, dialect, [...options, ...addedOptions]);
  const result = await job.compile([
    job.tool,
    ...options,
    ...[
      "-Wmain",
      "-iquote",
      ".",
      "-iquote",
      "quoted",
      "-Iinclude",
      ...shared,
      "-idirafter",
      "own",
      "-idirafter",
      "stubs",
    ],
    ...["-x", language, job.main, ...job.parts.map(toAscii), ...supplied],
    ...["-x", "none", "-o", ATTEMPT, ...system.stackFlags, ...system.standaloneFlags],
    ...job.forced.flatMap((path) => ["-include", toAscii(path)]),
    // -w would hide the warnings that we act on.
    ...job.flags.filter((flag) => flag !== "-w"),
    ...addedOptions,
    ...(job.sanitize ? SANITIZERS : []),
    ...(language === "c++" ? ["-lstdc++", "-lm"] : ["-lm"]),
  ]);
  if (result.ok) renameSync(join(job.folder, ATTEMPT), join(job.folder, PROGRAM));
  return { ...result, dialect, workarounds };
}

/** Adds the workarounds that the errors suggest, and compiles again, until it succeeds or none is new. */
async function attemptWithWorkarounds(
  job: BuildJob,
  dialect: Dialect,
  workarounds: readonly Workaround[],
): Promise<Attempt> {
  const result = await attempt(job, dialect, workarounds);
  if (result.ok) return result;
  const wanted = [...workarounds, ...workaroundsFor(result.messages, textOf(job), dialect.language === "c++")];
  const distinct = [...new Map(wanted.map((workaround) => [JSON.stringify(workaround), workaround])).values()];
  if (distinct.length === workarounds.length) return result;
  const adapted = await attemptWithWorkarounds(job, dialect, distinct);
  // A header that is missing in any spelling is named as the program spells it.
  const missing = missingHeader(result.messages);
  return missing && missingHeader(adapted.messages) === normalisedHeader(missing) ? result : adapted;
}

/** Whether the compiler's default options would only give the same error again. */
function failsByDefaultToo({ dialect, workarounds }: Attempt, firstError: string, source: string): boolean {
  return (
    dialect.isDefault === true &&
    workarounds.length === 0 &&
    SYNTAX_OR_TYPE_ERROR.test(firstError) &&
    !OUR_MACROS.test(source)
  );
}

/** What plain `gcc x.c` builds is never CE. */
async function byDefault(job: BuildJob, language: Dialect["language"]): Promise<Attempt> {
  const plain = await attempt(job, { language, options: [] }, []);
  const optimised = plain.ok ? await attempt(job, { language, options: AS_IF_BY_DEFAULT }, []) : plain;
  return optimised.ok ? optimised : plain;
}

async function firstThatCompiles(job: BuildJob, [usual, ...others]: readonly Dialect[]): Promise<Attempt> {
  const first = await attemptWithWorkarounds(job, usual, []);
  const firstError = /(?:error: |undefined reference).*/.exec(first.messages)?.[0] ?? "";
  const isSettled = first.ok || failsByDefaultToo(first, firstError, textOf(job));
  let last = isSettled ? first : await byDefault(job, usual.language);
  // A name that had to be changed may be free under another standard.
  const kept = first.workarounds.filter(({ edit }) => !edit);
  for (const dialect of others)
    if (!last.ok && !dialect.cannotFix?.test(firstError)) last = await attemptWithWorkarounds(job, dialect, kept);
  const lacking = LINUX_HEADER.exec(first.messages)?.[0];
  if (!last.ok && lacking) throw new CannotRun(phrase.reason.lacks(lacking));
  if (!last.ok) throw new DoesNotCompile(first.messages.replaceAll(RENAME_SUFFIX, ""));
  return last;
}

async function inKnownDialect(job: BuildJob, dialect: Dialect, workaround: Workaround): Promise<Attempt> {
  const result = await attemptWithWorkarounds(job, dialect, [workaround]);
  if (!result.ok) throw new DoesNotCompile(result.messages);
  return result;
}

export async function buildWithGcc(job: BuildJob, language: Dialect["language"]): Promise<Build> {
  const { originalBuild } = job;
  const compiler = await compilerVersionOf(job, language);
  const dialects = dialectsOf(compiler, language);
  const quick = { note: phrase.build.option("-O0"), flags: ["-O0", ...fallOffEndFlags(compiler, job.sanitize)] };
  const known = dialects.find(({ standard }) => standard === originalBuild?.standard) ?? { language, options: [] };
  let built = await (originalBuild ? inKnownDialect(job, known, quick) : firstThatCompiles(job, dialects));
  const { dialect, messages } = built;
  // These workarounds only make the program run as it did on the judge, so any that breaks the build is dropped.
  const add = async (workarounds: readonly Workaround[]): Promise<void> => {
    const adapted =
      workarounds.length > 0
        ? await attemptWithWorkarounds(job, dialect, [...built.workarounds, ...workarounds])
        : built;
    if (adapted.ok) built = adapted;
  };
  await add(undeclaredWideResults(messages, textOf(job)));
  if (!originalBuild)
    for (const workaround of missingReturns(messages, [...job.files.values()], compiler, job.sanitize))
      await add([workaround]);
  // Last, as the optimiser drops every call that comes after a function that falls off its end.
  await add(windowsCalls(readFileSync(join(job.folder, PROGRAM), "latin1")));

  const notes = new TextSet(built.workarounds.map(({ note }) => note));
  if (VOID_MAIN.test(messages)) notes.add(phrase.build.voidMainAllowed);
  if (!dialect.standard) notes.add(phrase.build.defaults);
  else if (dialect !== dialects[0]) notes.add(phrase.build.option(`-std=${dialect.standard}`));
  if (dialect.standard && /\bONLINE_JUDGE\b/.test(codeOnly(textOf(job)))) notes.add(phrase.build.onlineJudge);
  return {
    entry: PROGRAM,
    workarounds: [...notes],
    standard: dialect.standard,
    ignoresExitCode: VOID_MAIN.test(messages) || MAIN_RETURNS_NOTHING.test(messages),
    slowdown: originalBuild && QUICK_SLOWDOWN,
  };
}
