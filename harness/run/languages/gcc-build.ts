// Compiles C or C++ as it is written, and bends it only where the result shows the need.

import { readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { phrase, TextSet } from "../../../words/phrase.ts";
import { CannotRun, DoesNotCompile } from "../../model/solver.ts";
import { readPackageFile } from "../../package-files.ts";
import { system } from "../process/this-system.ts";
import { type Dialect, dialectsOf, makeOf } from "./c-options.ts";
import { type Build, type Compilation, PROGRAM, toAscii, type Workbench } from "./language.ts";
import { missingReturns, reachableEnds } from "./missing-returns.ts";
import { type Bend, cures, RENAMED, wideResults, windowsCalls } from "./old-dialects.ts";
import { precompiledHeader } from "./precompiled-header.ts";
import { codeOnly, INCLUDED } from "./source-text.ts";
import { missingHeader, plainSpelling } from "./stand-in-headers.ts";

interface Attempt extends Compilation {
  readonly dialect: Dialect;
  readonly bends: readonly Bend[];
}

const ATTEMPT = `attempt${system.programSuffix}`;
const SANITIZERS = ["-g", "-O0", "-fsanitize=address,undefined", "-fno-sanitize=return", "-fno-omit-frame-pointer"];

/** A header that Linux's compilers have, and that Clang's library or Windows lacks. */
const LINUX_HEADER =
  /'(?:ext|tr1)\/[\w/.]+' file not found|sys\/(?:resource|mman|wait|times)\.h(?:' file not found|: No such file)/;
/** Errors of syntax, names and types, on which the optimiser has no bearing. */
const SLIP =
  /expected |was not declared|undeclared identifier|does not name a|no member named|convert|conversion|no match/;
/** Our options define these, and the default ones do not. */
const OUR_MACROS = /ONLINE_JUDGE|__OPTIMIZE__/;
const VOID_MAIN = /return type of [‘']main[’'] is not/;
const MAIN_RETURNS_NOTHING = /In function [‘'](?:int )?main\b.*\n(?:(?!.*In function).*\n)*?.*with no value/;

/** How much longer a build for a quick look may take. Library containers run several times slower unoptimised. */
const QUICK_SLOWDOWN = 5;
/** Optimises, and changes nothing that the text of a program can see. */
const AS_IF_BY_DEFAULT = ["-O2", "-U__OPTIMIZE__", "-Wreturn-type", "-Wno-error=return-type"];

const textOf = ({ files }: Workbench): string => [...files.values()].join("\n");

/** Leaves the program as it was if it fails. */
async function attempt(bench: Workbench, dialect: Dialect, bends: readonly Bend[]): Promise<Attempt> {
  const { language, options } = dialect;
  for (const [path, source] of bench.files) {
    const bent = bends.reduce((text, { edit }) => edit?.(text) ?? text, source);
    bench.write(toAscii(path), bent.replace(INCLUDED, toAscii));
  }
  for (const [header, text] of bends.flatMap(({ stubs = [] }) => stubs)) bench.write(`stubs/${header}`, text);
  const parts = bends.flatMap(({ part }) => (part ? `-DLINKDIFF_${part}` : []));
  const prelude = bends.map((bend) => bend.prelude ?? "").join("");
  bench.write("linkdiff.h", readPackageFile("assets/dialects/windows-names.h") + prelude);
  bench.write("linkdiff.c", readPackageFile("assets/dialects/windows-calls.c"));
  const bentOptions = bends.flatMap(({ flags = [] }) => flags);
  const supplied = parts.length > 0 || prelude ? ["linkdiff.c", "-include", "linkdiff.h", ...parts] : [];
  const shared = supplied.length > 0 ? [] : await precompiledHeader(bench, dialect, [...options, ...bentOptions]);
  const result = await bench.compile([
    bench.tool,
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
    ...["-x", language, bench.main, ...bench.parts.map(toAscii), ...supplied],
    ...["-x", "none", "-o", ATTEMPT, ...system.stackFlags, ...system.standaloneFlags],
    ...bench.forced.flatMap((path) => ["-include", toAscii(path)]),
    // -w would hide the warnings that we act on.
    ...bench.flags.filter((flag) => flag !== "-w"),
    ...bentOptions,
    ...(bench.sanitize ? SANITIZERS : []),
    ...(language === "c++" ? ["-lstdc++", "-lm"] : ["-lm"]),
  ]);
  if (result.ok) renameSync(join(bench.folder, ATTEMPT), join(bench.folder, PROGRAM));
  return { ...result, dialect, bends };
}

/** Each cure is tried once, so this ends. */
async function cured(bench: Workbench, dialect: Dialect, bends: readonly Bend[]): Promise<Attempt> {
  const result = await attempt(bench, dialect, bends);
  if (result.ok) return result;
  const wanted = [...bends, ...cures(result.messages, textOf(bench), dialect.language === "c++")];
  const distinct = [...new Map(wanted.map((bend) => [JSON.stringify(bend), bend])).values()];
  if (distinct.length === bends.length) return result;
  const bent = await cured(bench, dialect, distinct);
  // A header that is missing in any spelling is named as the program spells it.
  const missing = missingHeader(result.messages);
  return missing && missingHeader(bent.messages) === plainSpelling(missing) ? result : bent;
}

/** Whether the compiler's default options would only give the same error again. */
function failsByDefaultToo({ dialect, bends }: Attempt, firstError: string, source: string): boolean {
  return dialect.isDefault === true && bends.length === 0 && SLIP.test(firstError) && !OUR_MACROS.test(source);
}

/** What plain `gcc x.c` builds is never CE. */
async function byDefault(bench: Workbench, language: Dialect["language"]): Promise<Attempt> {
  const plain = await attempt(bench, { language, options: [] }, []);
  const optimised = plain.ok ? await attempt(bench, { language, options: AS_IF_BY_DEFAULT }, []) : plain;
  return optimised.ok ? optimised : plain;
}

async function firstThatCompiles(bench: Workbench, [usual, ...others]: readonly Dialect[]): Promise<Attempt> {
  const first = await cured(bench, usual, []);
  const firstError = /(?:error: |undefined reference).*/.exec(first.messages)?.[0] ?? "";
  const isSettled = first.ok || failsByDefaultToo(first, firstError, textOf(bench));
  let last = isSettled ? first : await byDefault(bench, usual.language);
  // A name that had to be changed may be free under another standard.
  const kept = first.bends.filter(({ edit }) => !edit);
  for (const dialect of others)
    if (!last.ok && !dialect.cannotCure?.test(firstError)) last = await cured(bench, dialect, kept);
  const lacking = LINUX_HEADER.exec(first.messages)?.[0];
  if (!last.ok && lacking) throw new CannotRun(phrase.reason.lacks(lacking));
  if (!last.ok) throw new DoesNotCompile(first.messages.replaceAll(RENAMED, ""));
  return last;
}

async function inKnownDialect(bench: Workbench, dialect: Dialect, bend: Bend): Promise<Attempt> {
  const result = await cured(bench, dialect, [bend]);
  if (!result.ok) throw new DoesNotCompile(result.messages);
  return result;
}

export async function buildWithGcc(bench: Workbench, language: Dialect["language"]): Promise<Build> {
  const { quicklyLike } = bench;
  const make = await makeOf(bench, language);
  const dialects = dialectsOf(make, language);
  const quick = { note: phrase.build.option("-O0"), flags: ["-O0", ...reachableEnds(make, bench.sanitize)] };
  const known = dialects.find(({ standard }) => standard === quicklyLike?.standard) ?? { language, options: [] };
  let built = await (quicklyLike ? inKnownDialect(bench, known, quick) : firstThatCompiles(bench, dialects));
  const { dialect, messages } = built;
  // These make it run as it did on the judge. It compiles without them, so one that does not compile is dropped.
  const add = async (bends: readonly Bend[]): Promise<void> => {
    const bent = bends.length > 0 ? await cured(bench, dialect, [...built.bends, ...bends]) : built;
    if (bent.ok) built = bent;
  };
  await add(wideResults(messages, textOf(bench)));
  if (!quicklyLike)
    for (const bend of missingReturns(messages, [...bench.files.values()], make, bench.sanitize)) await add([bend]);
  // Last, as the optimiser drops every call that comes after a function that falls off its end.
  await add(windowsCalls(readFileSync(join(bench.folder, PROGRAM), "latin1")));

  const notes = new TextSet(built.bends.map(({ note }) => note));
  if (VOID_MAIN.test(messages)) notes.add(phrase.build.voidMainAllowed);
  if (!dialect.standard) notes.add(phrase.build.defaults);
  else if (dialect !== dialects[0]) notes.add(phrase.build.option(`-std=${dialect.standard}`));
  if (dialect.standard && /\bONLINE_JUDGE\b/.test(codeOnly(textOf(bench)))) notes.add(phrase.build.onlineJudge);
  return {
    entry: PROGRAM,
    bends: [...notes],
    standard: dialect.standard,
    ignoresExitCode: VOID_MAIN.test(messages) || MAIN_RETURNS_NOTHING.test(messages),
    slowdown: quicklyLike && QUICK_SLOWDOWN,
  };
}
