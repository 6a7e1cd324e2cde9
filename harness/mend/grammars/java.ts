import { MUTANT_VARIABLE } from "../../model/solver.ts";
import { POWERS, TRACE_MARK } from "../steps.ts";
import { C_WORDS, type Grammar } from "./grammar.ts";

const ELEMENT = String.raw`[\w.]+(?:\[[^\]]+\]|\.get\([^()]*\))+`;
const BOXED = /\b(?:Integer|Long|String)\s*(?:[>,]|\[\]\s*\[|\w+\s*\[\]\s*\[)/;

export const java: Grammar = {
  wasm: "java",
  kinds: {
    name: ["identifier"],
    number: ["decimal_integer_literal", "hex_integer_literal", "decimal_floating_point_literal"],
    boolean: ["true", "false"],
    string: ["string_literal"],
    character: ["character_literal"],
    binary: ["binary_expression"],
    unary: ["unary_expression"],
    assignment: ["assignment_expression"],
    update: ["update_expression"],
    ternary: ["ternary_expression"],
    group: ["parenthesized_expression"],
    list: ["array_initializer"],
    call: ["method_invocation", "object_creation_expression"],
    arguments: ["argument_list"],
    subscript: ["array_access"],
    member: ["field_access"],
    statement: ["expression_statement"],
    declaration: ["local_variable_declaration", "field_declaration"],
    if: ["if_statement"],
    loop: ["for_statement", "enhanced_for_statement", "while_statement", "do_statement"],
    return: ["return_statement"],
    break: ["break_statement"],
    continue: ["continue_statement"],
    block: ["block", "constructor_body"],
    function: ["method_declaration", "constructor_declaration", "lambda_expression"],
    record: ["class_body"],
  },
  binders: {
    local_variable_declaration: "declarator",
    field_declaration: "declarator",
    variable_declarator: "name",
    formal_parameter: "name",
    enhanced_for_statement: "name",
  },
  words: C_WORDS,
  minAndMax: (a, b) => [`Math.min(${a}, ${b})`, `Math.max(${a}, ${b})`],
  widerTypes: { byte: "int", short: "int", char: "int", float: "int", Integer: "int" },
  traps: [
    // == on two boxed numbers or strings asks whether they are one object.
    [new RegExp(`^(${ELEMENT})\\s*==\\s*(${ELEMENT})$`), "$1.equals($2)", BOXED],
    [new RegExp(`^(${ELEMENT})\\s*!=\\s*(${ELEMENT})$`), "!$1.equals($2)", BOXED],
    [/^([^\s=&|]+)\s*==\s*("[^"]*")$/, "$1.equals($2)"],
    [/^([^\s=&|]+)\s*!=\s*("[^"]*")$/, "!$1.equals($2)"],
    [/^(\w+)\.next(?:Byte|Short)\(\)$/, "$1.nextInt()"],
  ],
  clears({ name, type, rank }) {
    if (/Queue|Deque|List|Set|Map|Stack/.test(type)) return [`${name}.clear()`];
    const element = type.replace(/\W.*/, "");
    const values = element === "boolean" ? ["false"] : element === "int" ? ["0", "-1", "9"] : [];
    const loops = [
      "",
      `for (${element}[] cells : ${name}) `,
      `for (${element}[][] plane : ${name}) for (${element}[] cells : plane) `,
    ];
    const loop = loops[rank - 1];
    return loop === undefined
      ? []
      : values.map((value) => `${loop}java.util.Arrays.fill(${loop ? "cells" : name}, ${value})`);
  },
  mutants: {
    variable: "LinkdiffMutant.NUMBER",
    toBoolean: "",
    postlude: `
class LinkdiffMutant {
  static final int TOLD = Integer.parseInt(System.getProperty("${MUTANT_VARIABLE}", System.getenv("${MUTANT_VARIABLE}")));
  static final int NUMBER = TOLD / ${POWERS}, POWER = TOLD % ${POWERS};
  static final java.util.BitSet SEEN = new java.util.BitSet();
  static long steps;
  static void step(int place) {
    steps++;
    if (POWER > 0) {
      if (steps >> POWER > 0) throw new java.lang.Error();
      return;
    }
    if (Long.bitCount(steps) == 1) System.out.println("${TRACE_MARK} 0");
    if (!SEEN.get(place)) System.out.println("${TRACE_MARK} ".concat(Integer.toString(place)));
    SEEN.set(place);
  }
}
`,
  },
  step: "LinkdiffMutant.step",
  prints: (line) => `System.out.println("${line}")`,
  exit: "return",
  numbers: {
    infinities: ["2000000000", "4000000000000000000L"],
    abs: (value) => `Math.abs(${value})`,
    real: (value) => `(double) ${value}`,
    wide: { type: "long", suffix: "L", cast: (value) => `(long) ${value}` },
  },
};
