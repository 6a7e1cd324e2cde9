// The standards and options to give a C or C++ compiler, by its vendor and its version.
import type { BuildJob } from "./language.ts";
import { UNDECLARED } from "./old-dialects.ts";

/** One way to compile. A dialect with no `standard` stands for the compiler's defaults. */
export interface Dialect {
  readonly language: "c" | "c++";
  readonly standard?: string;
  readonly options: readonly string[];
  /** If the first error matches, this standard cannot fix it and is not tried. */
  readonly cannotFix?: RegExp;
  /** Whether the compiler takes this standard when it is given none. */
  readonly isDefault?: boolean;
  /** Whether the compiler finds a precompiled header by itself. Clang must be told of one. */
  readonly takesPrecompiled?: boolean;
}

export interface CompilerVersion {
  readonly isClang: boolean;
  /** 409 for 4.9. */
  readonly version: number;
  /** The year of the C++ standard that it takes by default. */
  readonly cppYear: number;
}

/** Read from the compiler's predefined macros, as its name may mislead: on a Mac, `gcc` is Clang. */
export async function compilerVersionOf(
  { ask }: Pick<BuildJob, "ask">,
  language: Dialect["language"],
): Promise<CompilerVersion> {
  const macros = await ask(["-dM", "-E", "-x", language, "-"]);
  const macro = (name: string): number => Number(new RegExp(`#define ${name} (\\d+)`).exec(macros)?.[1] ?? 0);
  const isClang = macro("__clang__") > 0;
  return {
    isClang,
    version: isClang ? 100 * macro("__clang_major__") : 100 * macro("__GNUC__") + macro("__GNUC_MINOR__"),
    cppYear: Math.floor(macro("__cplusplus") / 100),
  };
}

/** Each is a standard, and the first GCC and the first Clang that we give it to. */
type Choices = readonly (readonly [standard: string, gcc: number, clang: number])[];

const USUAL_C: Choices = [
  ["gnu11", 407, 0],
  ["gnu99", 0, 0],
];
const USUAL_CPP: Choices = [
  ["gnu++17", 700, 1000],
  ["gnu++1y", 408, 0],
  ["gnu++0x", 0, 0],
];
const NEWEST_CPP: Choices = [
  ["gnu++2b", 1100, 1300],
  ["gnu++2a", 800, 1000],
  ["gnu++1z", 500, 0],
];

const JUDGE = ["-O2", "-DONLINE_JUDGE", "-Wreturn-type", "-Wno-error=return-type"];
const OLD_C = ["-fcommon", "-fgnu89-inline"];
const OLD_CPP = ["-fpermissive", "-Wno-narrowing"];
const CLANG_WARNINGS = [
  ...["implicit-int", "implicit-function-declaration", "int-conversion", "incompatible-pointer-types"],
  ...["incompatible-function-pointer-types", "return-mismatch", "register", "reserved-user-defined-literal"],
];

/** Lets through what the judge's old compilers only warned of. */
function permissiveFlags({ isClang, version }: CompilerVersion, language: Dialect["language"]): string[] {
  const old = language === "c" ? OLD_C : OLD_CPP;
  if (!isClang) return language === "c" && version >= 1400 ? [...old, "-fpermissive"] : old;
  return [...old, "-Wno-unknown-warning-option", ...CLANG_WARNINGS.map((warning) => `-Wno-error=${warning}`)];
}

/** The dialects to try, in order. */
export function dialectsOf(compiler: CompilerVersion, language: Dialect["language"]): Dialect[] {
  const best = (of: Dialect["language"], choices: Choices, cannotFix?: RegExp): Dialect[] =>
    choices
      .filter(([, gcc, clang]) => compiler.version >= (compiler.isClang ? clang : gcc))
      .slice(0, 1)
      .map(([standard]) => {
        const options = [`-std=${standard}`, ...JUDGE, ...permissiveFlags(compiler, of)];
        const isDefault = standard === `gnu++${compiler.cppYear % 100}`;
        return {
          language: of,
          standard,
          options,
          cannotFix,
          isDefault,
          takesPrecompiled: of === "c++" && !compiler.isClang,
        };
      });
  // Old judges took C++ under any file name.
  if (language === "c") return [...best("c", USUAL_C), ...best("c++", USUAL_CPP)];
  return [
    ...best("c++", USUAL_CPP),
    ...best("c++", [["gnu++98", 0, 0]], UNDECLARED),
    ...best("c++", NEWEST_CPP, /expected [‘'][;,})]/),
  ];
}
