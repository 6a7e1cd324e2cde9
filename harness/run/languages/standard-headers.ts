import { captures } from "./source-text.ts";

/** Narrow headers, each with the names that call for it. One catch-all header would clash with globals such as `map`. */
const HEADERS = Object.entries({
  "stdio.h": /^(?:[sf]?scanf|[sf]?printf|f?puts|fgets|getchar|putchar|f(?:re)?open|FILE|EOF|std(?:in|out|err))$/,
  "string.h": /^(?:mem(?:set|cpy|cmp|move)|str(?:len|cpy|cmp|cat|tok))$/,
  "stdlib.h": /^(?:abs|[mc]alloc|free|exit|qsort|bsearch|ato(?:[if]|ll?)|strto(?:d|u?ll?)|rand|system|NULL)$/,
  "limits.h": /^(?:U?INT|U?L?LONG)_M(?:AX|IN)$/,
  "stdint.h": /^u?int\d+_t$/,
  "math.h": /^(?:sqrt|fabs|pow|floor|ceil)$/,
  "ctype.h": /^is(?:digit|space|alpha)$/,
  "assert.h": /^assert$/,
  iostream: /^(?:cin|cout|cerr)$/,
  algorithm: /^(?:min|max|swap|sort|fill|reverse)$/,
  utility: /^(?:make_)?pair$/,
  queue: /^(?:priority_)?queue$/,
  ...Object.fromEntries(
    ["string", "vector", "deque", "stack", "map", "set", "list"].map((name) => [name, new RegExp(`^${name}$`)]),
  ),
});

/** The text that declares each of these names, where a standard header does. */
export function missingHeaders(names: readonly string[], code: string, isCpp: boolean): string[] {
  const opening = /\busing\s+(?:namespace\s+)?std\b|\bstd\s*::/.test(code) ? "" : "using namespace std;\n";
  return HEADERS.filter(([, declares]) => names.some((name) => declares.test(name))).flatMap(([header]) => {
    if (header.endsWith(".h")) return `#include <${header}>\n`;
    return isCpp ? `#include <${header}>\n${opening}` : [];
  });
}

/** The code's own standard headers. Once they come first, including one again inside a struct does nothing. */
export function misplacedHeaders(code: string): string {
  return captures(code, /^\s*#\s*include\s*<([\w./+]+)>/gm)
    .map((name) => `#if __has_include(<${name}>)\n#include <${name}>\n#endif\n`)
    .join("");
}
