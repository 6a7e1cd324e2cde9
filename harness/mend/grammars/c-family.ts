import { MUTANT_VARIABLE } from "../../model/solver.ts";
import { C_WORDS, type Grammar, type RunTimeSwitch } from "./grammar.ts";

const READ_MUTANT = `atoi(getenv("${MUTANT_VARIABLE}"))`;

/** Any value for memset but 0, which is seldom a slip. */
const FILL_VALUE = /(?<=^memset\s*\(\s*\w+\s*,\s*)(?!0,)[^,\s]+(?=,.*\)$)/;

const cppSwitch: RunTimeSwitch = {
  is: (mutant) => `linkdiff_mutant == ${mutant}`,
  truth: "!!",
  prelude: `#include <stdlib.h>\nstatic const int linkdiff_mutant = ${READ_MUTANT};\n`,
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
  extremes: (a, b) => [`(${a} < ${b} ? ${a} : ${b})`, `(${a} < ${b} ? ${b} : ${a})`],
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
  turnsTable: (name) => ({
    declaration: [`char ${name}[1003][1003][4];`],
    include: ["#include <string.h>", /<(?:string\.h|cstring|bits\/stdc\+\+\.h)>/],
    reset: (rows) => [`memset(${name}, 9, ${rows ? `(${rows} + 2) * sizeof(${name}[0])` : `sizeof(${name})`})`],
    read: (row, col, direction) => `${name}[${row}][${col}][${direction}]`,
    write: (row, col, direction, turns) => `${name}[${row}][${col}][${direction}] = ${turns}`,
  }),
  clears({ name, type, rank }) {
    if (/queue|stack/.test(type)) return [`while (!${name}.empty()) ${name}.pop()`];
    if (/vector|set|map|deque|list/.test(type)) return [`${name}.clear()`];
    return rank > 0 ? ["0", "-1", "0x3f"].map((byte) => `memset(${name}, ${byte}, sizeof(${name}))`) : [];
  },
  mutants: cppSwitch,
  mask: maskLoopMacros,
};

/** The C++ grammar reads C too, and old judges took C++ under a name that ends in .c. */
export const c: Grammar = {
  ...cpp,
  words: { ...C_WORDS, true: "1", false: "0" },
  mutants: {
    ...cppSwitch,
    constantGlobals: true,
    prelude: `#include <stdlib.h>
static int linkdiff_mutant;
__attribute__((constructor)) static void linkdiff_choose(void) { linkdiff_mutant = ${READ_MUTANT}; }
`,
  },
};
