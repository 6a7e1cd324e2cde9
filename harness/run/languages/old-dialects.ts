// What a program for a Windows judge may need before GCC takes it. Only our copy changes, and every line keeps its number.
import { captures } from "./language.ts";

export interface Rewrite {
  readonly pattern: RegExp;
  readonly unless?: RegExp;
  readonly replacement: string;
  readonly note: string;
}

export const VOID_MAIN: Rewrite = {
  pattern: /\bvoid(\s+main\s*\()/g,
  replacement: "int$1",
  note: "void main was taken as int main, and its exit status ignored",
};

export const WINDOWS_HEADERS: Rewrite = {
  pattern: /^[ \t]*#[ \t]*include[ \t]*[<"](?:stdafx|pch|targetver|SDKDDKVer|tchar|conio|windows|io|process)\.h[>"]/gim,
  replacement: "",
  note: "Windows headers such as stdafx.h were left out",
};

/** Matches where the program gives a name a meaning of its own. */
function defines(name: string): RegExp {
  return new RegExp(
    `#\\s*define\\s+${name}\\b|\\btypedef[^;]*\\b${name}\\s*;|\\b(?:void|int|char|bool)[\\s*]+${name}\\s*\\([^;{]*\\{`,
  );
}

export const REWRITES: readonly Rewrite[] = [
  {
    pattern: /(?:\bstd\s*)?(?:::\s*)?\b(freopen(?:_s)?\s*\()/g,
    unless: defines("freopen"),
    replacement: " linkdiff_$1",
    note: "freopen was made to do nothing",
  },
  {
    pattern: /(?:\bstd\s*::\s*)?\bsystem\s*\(\s*"(?:pause|cls)[^"\n]*"\s*\)/gi,
    replacement: "0",
    note: 'system("pause") was left out',
  },
  {
    pattern: /(?<![.>\w])_?getche?\s*\(\s*\)/g,
    unless: defines("_?getche?"),
    replacement: "0",
    note: "waiting for a key with getch was left out",
  },
  {
    pattern: /\b__int64\b/g,
    unless: defines("__int64"),
    replacement: "long long",
    note: "__int64 was taken as long long",
  },
  { pattern: /(%[-+ #*\d.]*)I64(?=[diuxX])/g, replacement: "$1ll", note: "%I64d was taken as %lld" },
  {
    pattern: /\bscanf_s\b/g,
    unless: defines("scanf_s"),
    replacement: "linkdiff_scanf_s",
    note: "scanf_s was supplied",
  },
  {
    pattern: /\bprintf_s\b/g,
    unless: defines("printf_s"),
    replacement: "printf",
    note: "printf_s was taken as printf",
  },
  {
    pattern: /(?:\bstd\s*::\s*)?(?<![.>])\bgets(?:_s)?(?=\s*\()/g,
    unless: defines("gets(?:_s)?"),
    replacement: "linkdiff_gets",
    note: "gets was supplied",
  },
  { pattern: /\b_tmain\b/g, unless: /#\s*define\s+_tmain\b/, replacement: "main", note: "_tmain was taken as main" },
  { pattern: /\b_TCHAR\b/g, unless: defines("_TCHAR"), replacement: "char", note: "_TCHAR was taken as char" },
  VOID_MAIN,
];

export const FREOPEN_STUBS =
  "#define linkdiff_freopen(path, mode, stream) (stream)\n#define linkdiff_freopen_s(file, path, mode, stream) 0\n";

/** Narrow headers, each with the names that call for it. One catch-all header would clash with globals such as `map`. */
const HEADERS: readonly [string, RegExp][] = [
  ["stdio.h", /\b(?:[sf]?scanf|[sf]?printf|f?puts|fgets|getchar|putchar|EOF|stdin|stdout)\b/],
  ["string.h", /\b(?:mem(?:set|cpy|cmp|move)|str(?:len|cpy|cmp|cat))\b/],
  ["stdlib.h", /\b(?:abs|malloc|calloc|free|exit|qsort|atoi|rand|system)\s*\(|\bNULL\b/],
  ["limits.h", /\b(?:U?INT|U?L?LONG)_M(?:AX|IN)\b/],
  ["stdint.h", /\bu?int\d+_t\b/],
  ["math.h", /\b(?:sqrt|fabs|pow|floor|ceil)\s*\(/],
  ["ctype.h", /\bis(?:digit|space|alpha)\s*\(/],
  ["assert.h", /\bassert\s*\(/],
  ["iostream", /\b(?:cin|cout|cerr)\b/],
  ["algorithm", /\b(?:min|max|swap|sort|fill|reverse)\s*\(/],
  ["utility", /\bpair\s*<|\bmake_pair\b/],
  ["string", /\bstring\s+\w/],
  ["queue", /\b(?:priority_)?queue\s*</],
  ...["vector", "deque", "stack", "map", "set", "list"].map((name): [string, RegExp] => [
    name,
    new RegExp(`\\b${name}\\s*<\\s*(?:\\w|::)[^;()]*>`),
  ]),
];

/** The source's own standard headers, which also cures one included inside a struct, and those it forgot. */
export function forcedHeaders(source: string, isCpp: boolean): string {
  const own = captures(source, /^\s*#\s*include\s*<([\w./+]+)>/gm);
  const missing = HEADERS.filter(([name, use]) => use.test(source) && (isCpp || name.endsWith(".h"))).map(
    ([name]) => name,
  );
  const includes = [...new Set([...own, ...missing])].map(
    (name) => `#if __has_include(<${name}>)\n#include <${name}>\n#endif\n`,
  );
  const opensStd = isCpp && !/\busing\s+(?:namespace\s+)?std\b|\bstd\s*::/.test(source);
  return includes.join("") + (opensStd ? "namespace std {}\nusing namespace std;\n" : "");
}

/** The program's own names that today's headers also declare, by the compiler's messages. */
export function clashingNames(messages: string): string[] {
  const names = [
    ...captures(messages, /error: reference to [‘'](\w+)[’'] is ambiguous/g),
    ...captures(messages, /error: [‘'][^’'([]*?(\w+)\s*(?:[[(][^’']*)?[’'] redeclared as different kind/g),
    ...captures(messages, /error: redefinition of '(\w+)' as different kind/g),
  ];
  return [...new Set(names)];
}

/** Spares header names, `std::name` and calls such as `queue.size()`, which are the library's. */
export function rename(source: string, name: string): string {
  const uses = new RegExp(
    `^[ \\t]*#[ \\t]*include.*|\\bstd\\s*::\\s*${name}\\b|(?:\\.|->)\\s*${name}\\s*\\(|\\b(${name})\\b`,
    "gm",
  );
  return source.replace(uses, (match, own?: string) => (own ? `${own}_` : match));
}
