import { MUTANT_VARIABLE } from "../../model/solver.ts";
import { POWERS, TRACE_MARK } from "../steps.ts";
import { C_WORDS, type Grammar, type RunTimeSwitch } from "./grammar.ts";

/** The fill value of a memset, unless it is 0, which is seldom a mistake. */
const FILL_VALUE = /(?<=^memset\s*\(\s*\w+\s*,\s*)(?!0,)[^,\s]+(?=,.*\)$)/;

/** The step counter. It includes no header, as old C programs use names such as `qsort` for their own functions. */
const RUN_TIME = `static int linkdiff_mutant, linkdiff_power;
static long long linkdiff_steps;
static char linkdiff_seen[65536];
static int linkdiff_choose(void) {
  const char *digit = getenv("${MUTANT_VARIABLE}");
  while (*digit) linkdiff_mutant = 10 * linkdiff_mutant + *digit++ - '0';
  linkdiff_power = linkdiff_mutant % ${POWERS};
  return linkdiff_mutant /= ${POWERS};
}
static void linkdiff_step(int place) {
  linkdiff_steps++;
  if (linkdiff_power) {
    if (linkdiff_steps >> linkdiff_power) __builtin_trap();
    return;
  }
  if (!(linkdiff_steps & (linkdiff_steps - 1))) __builtin_printf("\\n${TRACE_MARK} 0\\n");
  if (!linkdiff_seen[place]) linkdiff_seen[place] = 1, __builtin_printf("\\n${TRACE_MARK} %d\\n", place);
}
`;

/** The compiler takes a precompiled header only if that comes first. */
const BEGINS_WITH_BITS_HEADER = /^[^#]*#\s*include\s*<bits\/stdc\+\+\.h>/;

const cppSwitch: RunTimeSwitch = {
  variable: "linkdiff_mutant",
  toBoolean: "!!",
  prelude: (text) =>
    `#include <${BEGINS_WITH_BITS_HEADER.test(text) ? "bits/stdc++.h" : "stdlib.h"}>\n${RUN_TIME}static const int linkdiff_chosen = linkdiff_choose();\n`,
};

/** A call of a macro that stands for the head of a loop, such as `rep(i, 0, 4)`, is read as `while (1)`. */
function maskLoopMacros(text: string): string {
  const names = [...text.matchAll(/#\s*define\s+(\w+)\(.*?\)\s*for\b.*\)\s*$/gm)].map(([, name]) => name);
  if (names.length === 0) return text;
  const calls = new RegExp(`(?<!#.*)\\b(?:${names.join("|")})\\s*\\((?:[^()\\n]|\\([^()\\n]*\\))*\\)`, "g");
  return text.replace(calls, (call) =>
    (call.length < "while(1)".length ? "for(;;)" : "while(1)").padEnd(call.length).slice(0, call.length),
  );
}

export const cpp: Grammar = {
  wasm: "cpp",
  kinds: {
    name: ["identifier", "field_identifier"],
    number: ["number_literal"],
    boolean: ["true", "false"],
    string: ["string_literal"],
    character: ["char_literal"],
    binary: ["binary_expression"],
    unary: ["unary_expression", "pointer_expression"],
    assignment: ["assignment_expression"],
    update: ["update_expression"],
    ternary: ["conditional_expression"],
    group: ["parenthesized_expression", "condition_clause"],
    list: ["initializer_list"],
    call: ["call_expression"],
    arguments: ["argument_list"],
    subscript: ["subscript_expression"],
    member: ["field_expression"],
    statement: ["expression_statement"],
    declaration: ["declaration", "field_declaration"],
    if: ["if_statement"],
    loop: ["for_statement", "while_statement", "do_statement", "for_range_loop"],
    return: ["return_statement"],
    break: ["break_statement"],
    continue: ["continue_statement"],
    block: ["compound_statement"],
    function: ["function_definition", "lambda_expression"],
    record: ["field_declaration_list"],
    macro: ["preproc_def", "preproc_function_def"],
    wrapper: ["subscript_argument_list", "else_clause"],
  },
  binders: {
    declaration: "declarator",
    field_declaration: "declarator",
    parameter_declaration: "declarator",
    optional_parameter_declaration: "declarator",
    for_range_loop: "declarator",
    init_declarator: "declarator",
    array_declarator: "declarator",
    pointer_declarator: "declarator",
    reference_declarator: "*",
    structured_binding_declarator: "*",
  },
  words: C_WORDS,
  minAndMax: (a, b) => [`(${a} < ${b} ? ${a} : ${b})`, `(${a} < ${b} ? ${b} : ${a})`],
  widerTypes: Object.fromEntries(
    ["bool", "char", "short", "short int", "float"].flatMap((type) => [
      [type, "int"],
      [`unsigned ${type}`, "int"],
    ]),
  ),
  traps: [
    // memset counts bytes, and sets each of them.
    [/^memset\s*\(\s*(\w+)\s*,([^,]+),(\s*).*\)$/, "memset($1,$2,$3sizeof($1))"],
    [FILL_VALUE, "0x3f"],
    [FILL_VALUE, "0"],
  ],
  clears({ name, type, rank }) {
    if (/queue|stack/.test(type)) return [`while (!${name}.empty()) ${name}.pop()`];
    if (/vector|set|map|deque|list/.test(type)) return [`${name}.clear()`];
    return rank > 0 ? ["0", "-1", "0x3f"].map((byte) => `memset(${name}, ${byte}, sizeof(${name}))`) : [];
  },
  mutants: cppSwitch,
  step: "linkdiff_step",
  prints: (line, text) =>
    /\bcout\b/.test(text) ? `${/std::cout/.test(text) ? "std::" : ""}cout << "${line}\\n"` : `printf("${line}\\n")`,
  exit: "return 0",
  numbers: {
    infinities: ["2000000000", "4000000000000000000"],
    abs: (value) => `abs(${value})`,
    real: (value) => `1.0 * ${value}`,
    wide: { type: "long long", suffix: "LL", cast: (value) => `1LL * ${value}` },
  },
  mask: maskLoopMacros,
};

/** The C++ grammar reads C too, and old judges took C++ under a name that ends in .c. */
export const c: Grammar = {
  ...cpp,
  words: { ...C_WORDS, true: "1", false: "0" },
  mutants: {
    ...cppSwitch,
    constantGlobals: true,
    prelude: () =>
      `#ifdef __cplusplus\n#include <stdlib.h>\n#else\nchar *getenv(const char *);\n#endif\n${RUN_TIME}__attribute__((constructor)) static void linkdiff_begin(void) { linkdiff_choose(); }\n`,
  },
};
