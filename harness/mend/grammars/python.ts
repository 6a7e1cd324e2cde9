import { MUTANT_VARIABLE } from "../../model/solver.ts";
import { POWERS, TRACE_MARK } from "../steps.ts";
import type { Grammar } from "./grammar.ts";

export const python: Grammar = {
  wasm: "python",
  kinds: {
    name: ["identifier"],
    number: ["integer", "float"],
    boolean: ["true", "false"],
    string: ["string"],
    binary: ["binary_operator", "boolean_operator", "comparison_operator"],
    unary: ["unary_operator", "not_operator"],
    assignment: ["assignment", "augmented_assignment"],
    ternary: ["conditional_expression"],
    group: ["parenthesized_expression"],
    list: ["list", "tuple", "expression_list", "pattern_list", "tuple_pattern"],
    call: ["call"],
    arguments: ["argument_list"],
    subscript: ["subscript"],
    member: ["attribute"],
    statement: ["expression_statement"],
    if: ["if_statement", "elif_clause"],
    loop: ["for_statement", "while_statement"],
    return: ["return_statement"],
    break: ["break_statement"],
    continue: ["continue_statement"],
    block: ["block"],
    function: ["function_definition", "lambda"],
    wrapper: ["else_clause"],
  },
  binders: {
    assignment: "left",
    for_statement: "left",
    for_in_clause: "left",
    pattern_list: "*",
    tuple_pattern: "*",
    parameters: "*",
    typed_parameter: "*",
    default_parameter: "name",
  },
  pythonic: true,
  words: { and: "and", or: "or", not: "not ", true: "True", false: "False" },
  minAndMax: (a, b) => [`min(${a}, ${b})`, `max(${a}, ${b})`],
  traps: [
    // Multiplying a list of lists repeats one and the same list.
    [/^\[(\[.*\]\s*\*[^\]]+)\]\s*\*\s*(?:\((.*)\)|(.*))$/, "[$1 for _ in range($2$3)]"],
    [/^\[(\[.*\])\]\s*\*\s*(?:\((.*)\)|(.*))$/, "[$1 for _ in range($2$3)]"],
    // `is` asks whether two numbers are one object.
    [/^(\S+) is not (\S+)$/, "$1 != $2"],
    [/^(\S+) is (\S+)$/, "$1 == $2"],
    // A slice or a plain assignment shares the rows.
    [/^(\w+\s*=\s*)(\w+)(?:\[:\]|\.copy\(\))?$/, "$1[row[:] for row in $2]"],
    [/^(import sys)$/, "$1; sys.setrecursionlimit(10 ** 6)"],
    [/^(sys\.setrecursionlimit)\(.*\)$/, "$1(10 ** 6)"],
    [/^(\w+)\.pop\(\)$/, "$1.popleft()"],
    [/^(\w+)\.pop\(\)$/, "$1.pop(0)"],
  ],
  clears: ({ name }) => [`${name}.clear()`],
  // A splice's offsets count UTF-16 units, as in JavaScript.
  mutants: (text, mutants) => `import os, sys
mutant, power = divmod(int(os.environ["${MUTANT_VARIABLE}"]), ${POWERS})
left, seen = [2 ** power, 1], set()
def count(place):
    left[0] -= 1
    if not left[0]: os._exit(1)
def trace(place):
    left[0] -= 1
    if not left[0]:
        left[:] = left[1], 2 * left[1]
        sys.stdout.write("\\n${TRACE_MARK} 0\\n")
    if place not in seen:
        seen.add(place)
        sys.stdout.write("\\n${TRACE_MARK} %d\\n" % place)
text = ${JSON.stringify(text)}.encode("utf-16-le")
start, end, put = (${[[0, 0, ""], ...mutants].map((splice) => `(${JSON.stringify(splice).slice(1, -1)}),`).join("")})[mutant]
text = text[:2 * start] + put.encode("utf-16-le") + text[2 * end:]
names = {"__name__": "__main__", "__file__": __file__, "linkdiff_step": count if power else trace}
exec(compile(text.decode("utf-16-le"), __file__, "exec"), names)
`,
  step: "linkdiff_step",
  prints: (line) => `print("${line}")`,
  exit: "exit()",
  numbers: { infinities: ["10 ** 18"], abs: (value) => `abs(${value})` },
};
