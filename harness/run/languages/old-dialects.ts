// What a program for an old Windows judge may need, as shown by the compiler's messages or by the program that it built.

import { phrase, type Text } from "../../../words/phrase.ts";
import { readPackageFile } from "../../package-files.ts";
import { captures, codeOnly } from "./source-text.ts";
import { missingHeader, standIns } from "./stand-in-headers.ts";
import { misplacedHeaders, missingHeaders } from "./standard-headers.ts";

/** One departure from building the text as it is written. */
export interface Workaround {
  readonly note: Text;
  /** Text that is compiled before the source. */
  readonly prelude?: string;
  /** Switches on a part of assets/dialects/windows-names.h or assets/dialects/windows-calls.c. */
  readonly part?: string;
  readonly flags?: readonly string[];
  /** Headers to use where the compiler has none of that name. */
  readonly stubs?: readonly (readonly [name: string, text: string])[];
  /** Keeps the number of every line. */
  edit?(source: string): string;
}

/** An error about an undeclared name, in the words of GCC, Clang or their linkers. */
export const UNDECLARED =
  /was not declared|does not name a|error: .*undeclared|is not a member of|has not been declared|unknown type name|error: no (?:template|member) named|expected type-specifier|undefined reference|referenced from/;

export const RENAME_SUFFIX = "_linkdiff";

const WINDOWS_H = "assets/dialects/windows-api.h";
const SUPPLIED = /^(?:_?getche?|_?kbhit|gets|(?:gets|scanf|printf|freopen)_s|__int64|_TCHAR|_tmain|_sleep|_countof)$/;

let windowsNames: Set<string> | undefined;

/** Whether our stand-in for windows.h declares the name. */
function isWindowsName(name: string): boolean {
  windowsNames ??= new Set(codeOnly(readPackageFile(WINDOWS_H)).match(/\b(?:[A-Z]\w+|timeGetTime)/g));
  return windowsNames.has(name);
}

const VOID_MAIN: Workaround = {
  note: phrase.build.voidMain,
  edit(source) {
    const code = codeOnly(source);
    const isGlobal = (before: string): boolean => before.split("{").length === before.split("}").length;
    const main = [...code.matchAll(/\bvoid\s+(?:_t)?main\s*\(/g)].find(({ index }) => isGlobal(code.slice(0, index)));
    return main ? `${source.slice(0, main.index)}int ${source.slice(main.index + "void".length)}` : source;
  },
};

/** Renames a global, except in strings, header names, `std::name` and calls such as `queue.size()`. */
function renamed(name: string): Workaround {
  const spared = `(?<=#[ \\t]*include.*|\\bstd\\s*::\\s*\\w+)|(?<=(?:\\.|->)\\s*\\w+)\\s*\\(`;
  const uses = new RegExp(`\\b${name}\\b(?!${spared})`, "g");
  return {
    note: phrase.build.renamed(name),
    edit(source) {
      const code = codeOnly(source);
      return source.replace(uses, (_, at: number) => (code[at] === " " ? name : name + RENAME_SUFFIX));
    },
  };
}

function declarations(names: readonly string[], source: string, isCpp: boolean): Workaround[] {
  const code = codeOnly(source);
  const supplied = names
    .filter((name) => SUPPLIED.test(name))
    .map((part) => ({ note: phrase.build.supplied(part), part }));
  const note = phrase.build.missingHeaders;
  const windows =
    names.some(isWindowsName) && /#\s*include\s*.(?:windows|winbase|windef|stdafx|pch)\.h/i.test(source)
      ? [{ note: phrase.build.windowsNames, prelude: readPackageFile(WINDOWS_H) }]
      : [];
  return [...missingHeaders(names, code, isCpp).map((prelude) => ({ note, prelude })), ...supplied, ...windows];
}

/** The workarounds that may fix the errors of a failed build. */
export function workaroundsFor(messages: string, source: string, isCpp: boolean): Workaround[] {
  const code = codeOnly(source);
  const errors = messages.split("\n").filter((line) => UNDECLARED.test(line));
  const undeclared = captures(errors.join("\n").replace(/did you mean.*/g, ""), /(?:[‘'`]|"_)(\w+)(?:@\d+)?[’'"]/g);
  // The errors that a missing __int64 or _tmain causes do not name it.
  if (/signed\s+__int64\b/.test(code)) undeclared.push("__int64");
  if (undeclared.some((name) => /^(?:Win)?main/i.test(name)) && /\b_tmain\b/.test(code)) undeclared.push("_tmain");
  const clashing = [
    /error: reference to [‘'](\w+)[’'] is ambiguous/g,
    /error: [‘'][^’'([]*?(\w+)\s*(?:[[(][^’']*)?[’'] redeclared as different kind/g,
    /error: redefinition of '(\w+)' as different kind/g,
  ].flatMap((pattern) => captures(messages, pattern).filter((name) => !name.endsWith(RENAME_SUFFIX)));

  const workarounds = [...declarations(undeclared, source, isCpp), ...clashing.map(renamed)];
  const missing = missingHeader(messages);
  if (missing) workarounds.push(...standIns(missing, source));
  if (/main[’'] must return/.test(messages)) workarounds.push(VOID_MAIN);
  if (clashing.length === 0 && /^(?:\/|[a-z]:).*:\d+: error:/im.test(messages))
    workarounds.push({ note: phrase.build.misplacedHeaders, prelude: misplacedHeaders(code) });
  return workarounds;
}

/** C takes an undeclared function to return int, which cuts a pointer short. Compilers know malloc, but not these. */
export function undeclaredWideResults(messages: string, source: string): Workaround[] {
  const wide = /(?:implicit declaration of|undeclared) function [‘'](f?gets|fopen|strto\w+|atof|atoll|bsearch)[’']/g;
  return declarations(captures(messages, wide), source, false);
}

const CALLS = [
  // On Windows getch waits at a console, where nobody can press a key.
  { part: "console", signs: [/\0_+imp_+getche?\0/], note: phrase.build.supplied("getch") },
  { part: "freopen", signs: [/\0_?freopen[\0@]|\0_+imp_+freopen_s\0/], note: phrase.build.freopen },
  { part: "system", signs: [/\0_?system[\0@]/, /(?:pause|cls)[\0 >]/i], note: phrase.build.pause },
  // The library of a Windows program, whose file starts with MZ, knows this format.
  { part: "I64", signs: [/^(?!MZ)/, /%[-+ #*\d.]*I64[diouxX]/], note: phrase.build.i64 },
];

/**
 * Library calls that work differently on Windows. The built program's symbols and strings show which it makes, and
 * they are replaced in linking, where nothing of the program's own can be hit.
 */
export function windowsCalls(program: string): Workaround[] {
  return CALLS.filter(({ signs }) => signs.every((sign) => sign.test(program)));
}
