// Compiles C or C++ as it is written, and bends it only where the result shows the need.

import { readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { phrase, TextSet } from "../../../words/phrase.ts";
import { DoesNotCompile } from "../../model/solver.ts";
import { readPackageFile } from "../../package-files.ts";
import { type Build, type Compilation, codeOnly, type Workbench } from "./language.ts";
import { type Bend, cures, RENAMED, UNDECLARED, wideResults, windowsCalls } from "./old-dialects.ts";

/** With no standard, the compiler gets none of our options. */
interface Dialect {
  readonly language: "c" | "c++";
  readonly standard?: string;
  /** A first error that this standard cannot cure, so that it is not worth a try. */
  readonly cannotCure?: RegExp;
}

interface Attempt extends Compilation {
  readonly dialect: Dialect;
  readonly bends: readonly Bend[];
}

const DIALECTS: Record<Dialect["language"], readonly Dialect[]> = {
  // Old judges took C++ under any file name.
  c: [
    { language: "c", standard: "gnu11" },
    { language: "c++", standard: "gnu++17" },
  ],
  "c++": [
    { language: "c++", standard: "gnu++17" },
    { language: "c++", standard: "gnu++98", cannotCure: UNDECLARED },
    { language: "c++", standard: "gnu++2b", cannotCure: /expected [‘'][;,})]/ },
  ],
};

const JUDGE_FLAGS = ["-O2", "-DONLINE_JUDGE", "-Wreturn-type", "-Wno-error=return-type"];
const C_LAPSES = ["implicit-int", "implicit-function-declaration", "incompatible-pointer-types", "int-conversion"];
const LENIENCE = {
  c: ["-fcommon", "-fgnu89-inline", ...C_LAPSES.map((lapse) => `-Wno-error=${lapse}`)],
  "c++": ["-fpermissive", "-Wno-narrowing"],
};
const SANITIZERS = ["-g", "-O0", "-fsanitize=address,undefined", "-fno-sanitize=return", "-fno-omit-frame-pointer"];

const FALLS_OFF_END =
  /control reaches end|no return statement|(?:does not|should) return a value|return(?:-statement|[’']) with no value/;
const VOID_MAIN = /return type of [‘']main[’'] is not/;
const MAIN_RETURNS_NOTHING = /In function [‘'](?:int )?main\b.*\n(?:(?!.*In function).*\n)*?.*with no value/;

/** How much longer an unoptimised build may take. Library containers run several times slower in it. */
const HANDICAP = 5;

/** An optimiser takes the end of such a function for unreachable, and from GCC 13 on even -O0 traps there. */
const UNOPTIMISED: Bend = {
  note: phrase.build.unoptimised(HANDICAP),
  prelude: '#if __GNUC__ >= 13\n#pragma GCC optimize "no-unreachable-traps"\n#endif\n',
  flags: ["-O0"],
};

const textOf = ({ files }: Workbench): string => [...files.values()].join("\n");

/** Leaves `program` as it was if it fails. */
async function attempt(bench: Workbench, dialect: Dialect, bends: readonly Bend[]): Promise<Attempt> {
  const { language, standard } = dialect;
  for (const [path, source] of bench.files)
    bench.write(
      path,
      bends.reduce((text, { edit }) => edit?.(text) ?? text, source),
    );
  for (const header of bends.flatMap(({ stubs = [] }) => stubs)) bench.write(`stubs/${header}`, "");
  const parts = bends.flatMap(({ part }) => (part ? `-DLINKDIFF_${part}` : []));
  const prelude = bends.map((bend) => bend.prelude ?? "").join("");
  bench.write("linkdiff.h", readPackageFile("assets/dialects/windows-names.h") + prelude);
  bench.write("linkdiff.c", readPackageFile("assets/dialects/windows-calls.c"));
  const result = await bench.compile([
    bench.tool,
    ...(standard ? [`-std=${standard}`, ...JUDGE_FLAGS, ...LENIENCE[language]] : []),
    ...["-Wmain", "-iquote", ".", "-Iinclude", "-idirafter", "own", "-x", language, bench.main, ...bench.parts],
    ...(bends.length > 0 ? ["linkdiff.c", "-include", "linkdiff.h", "-idirafter", "stubs", ...parts] : []),
    // -w would hide the warnings that we act on.
    ...["-x", "none", "-o", "attempt", ...bench.flags.filter((flag) => flag !== "-w")],
    ...bends.flatMap(({ flags = [] }) => flags),
    ...(bench.sanitize ? SANITIZERS : []),
    ...(language === "c++" ? ["-lstdc++", "-lm"] : ["-lm"]),
  ]);
  if (result.ok) renameSync(join(bench.folder, "attempt"), join(bench.folder, "program"));
  return { ...result, dialect, bends };
}

/** Each cure is tried once, so this ends. */
async function cured(bench: Workbench, dialect: Dialect, bends: readonly Bend[]): Promise<Attempt> {
  const result = await attempt(bench, dialect, bends);
  if (result.ok) return result;
  const wanted = [...bends, ...cures(result.messages, textOf(bench), dialect.language === "c++")];
  const distinct = [...new Map(wanted.map((bend) => [JSON.stringify(bend), bend])).values()];
  return distinct.length > bends.length ? cured(bench, dialect, distinct) : result;
}

async function firstThatCompiles(bench: Workbench, language: Dialect["language"]): Promise<Attempt> {
  const [usual, ...others] = DIALECTS[language];
  const first = await cured(bench, usual, []);
  let last = first.ok ? first : await attempt(bench, { language }, []);
  const firstError = /(?:error: |undefined reference).*/.exec(first.messages)?.[0] ?? "";
  // A name that had to be changed may be free under another standard.
  const kept = first.bends.filter(({ edit }) => !edit);
  for (const dialect of others)
    if (!last.ok && !dialect.cannotCure?.test(firstError)) last = await cured(bench, dialect, kept);
  if (!last.ok) throw new DoesNotCompile(first.messages.replaceAll(RENAMED, ""));
  return last;
}

async function unoptimised(bench: Workbench, language: Dialect["language"], { standard }: Build): Promise<Attempt> {
  const dialect = DIALECTS[language].find((known) => known.standard === standard) ?? { language };
  const result = await cured(bench, dialect, [UNOPTIMISED]);
  if (!result.ok) throw new DoesNotCompile(result.messages);
  return result;
}

export async function buildWithGcc(bench: Workbench, language: Dialect["language"]): Promise<Build> {
  const { quicklyLike } = bench;
  let built = await (quicklyLike ? unoptimised(bench, language, quicklyLike) : firstThatCompiles(bench, language));
  const { dialect, messages } = built;
  // These make it run as it did on the judge. It compiles without them, so one that does not compile is dropped.
  const add = async (bends: readonly Bend[]): Promise<void> => {
    const bent = bends.length > 0 ? await cured(bench, dialect, [...built.bends, ...bends]) : built;
    if (bent.ok) built = bent;
  };
  await add(wideResults(messages, textOf(bench)));
  if (!quicklyLike && FALLS_OFF_END.test(messages)) await add([UNOPTIMISED]);
  // Last, as the optimiser drops every call that comes after a function that falls off its end.
  await add(windowsCalls(readFileSync(join(bench.folder, "program"), "latin1")));

  const notes = new TextSet(built.bends.map(({ note }) => note));
  if (VOID_MAIN.test(messages)) notes.add(phrase.build.voidMainAllowed);
  if (!dialect.standard) notes.add(phrase.build.defaults(HANDICAP));
  else if (dialect !== DIALECTS[language][0]) notes.add(phrase.build.standard(dialect.standard));
  if (dialect.standard && /\bONLINE_JUDGE\b/.test(codeOnly(textOf(bench)))) notes.add(phrase.build.onlineJudge);
  return {
    entry: "program",
    bends: [...notes],
    standard: dialect.standard,
    ignoresExitCode: VOID_MAIN.test(messages) || MAIN_RETURNS_NOTHING.test(messages),
    handicap: built.bends.includes(UNOPTIMISED) || !dialect.standard ? HANDICAP : undefined,
  };
}
