import { MUTANT_VARIABLE } from "../../model/solver.ts";
import { POWERS, TRACE_MARK } from "../steps.ts";
import { C_WORDS, type Grammar } from "./grammar.ts";

export const javascript: Grammar = {
  wasm: "javascript",
  kinds: {
    name: ["identifier", "property_identifier"],
    number: ["number"],
    boolean: ["true", "false"],
    string: ["string"],
    binary: ["binary_expression"],
    unary: ["unary_expression"],
    assignment: ["assignment_expression", "augmented_assignment_expression"],
    update: ["update_expression"],
    ternary: ["ternary_expression"],
    group: ["parenthesized_expression"],
    list: ["array", "array_pattern"],
    call: ["call_expression", "new_expression"],
    arguments: ["arguments"],
    subscript: ["subscript_expression"],
    member: ["member_expression"],
    statement: ["expression_statement"],
    declaration: ["lexical_declaration", "variable_declaration"],
    if: ["if_statement"],
    loop: ["for_statement", "for_in_statement", "while_statement", "do_statement"],
    return: ["return_statement"],
    break: ["break_statement"],
    continue: ["continue_statement"],
    block: ["statement_block"],
    function: ["function_declaration", "function_expression", "arrow_function", "method_definition"],
    wrapper: ["else_clause"],
  },
  binders: {
    lexical_declaration: "*",
    variable_declaration: "*",
    variable_declarator: "name",
    for_in_statement: "left",
    array_pattern: "*",
    formal_parameters: "*",
    required_parameter: "pattern",
  },
  words: C_WORDS,
  minAndMax: (a, b) => [`Math.min(${a}, ${b})`, `Math.max(${a}, ${b})`],
  traps: [
    // fill puts one and the same array in every place.
    [/^(?:new )?Array\((.*?)\)\.fill\(((?:new )?Array\(.*|\[.*)\)$/, "Array.from({ length: $1 }, () => $2)"],
  ],
  clears: ({ name, rank }) =>
    rank === 2
      ? [`${name}.forEach((row) => row.fill(0))`]
      : [`${name}.clear()`, `${name}.length = 0`, `${name}.fill(0)`],
  mutants: {
    variable: "linkdiffMutant",
    toBoolean: "",
    prelude:
      () => `var linkdiffTold = Number(globalThis.process.env.${MUTANT_VARIABLE}), linkdiffSteps = 0, linkdiffSeen = [];
var linkdiffMutant = Math.floor(linkdiffTold / ${POWERS}), linkdiffMost = 2 ** (linkdiffTold % ${POWERS});
function linkdiffStep(place) {
  var traces = linkdiffTold % ${POWERS} === 0;
  if (++linkdiffSteps >= linkdiffMost) {
    if (!traces) globalThis.process.exit(1);
    linkdiffMost *= 2;
    console.log("${TRACE_MARK} 0");
  }
  if (traces && !linkdiffSeen[place]) console.log("${TRACE_MARK} " + (linkdiffSeen[place] = place));
}
`,
  },
  step: "linkdiffStep",
  prints: (line) => `console.log("${line}")`,
  exit: "process.exit()",
  numbers: { infinities: ["Infinity"], abs: (value) => `Math.abs(${value})` },
};

export const typescript: Grammar = { ...javascript, wasm: "typescript" };
