// Numbers that overflow their type. A wider type helps only if everything that the value flows into is widened too.

import { phrase } from "../../../words/phrase.ts";
import type { Code } from "../syntax/code.ts";
import type { Node } from "../syntax/node.ts";
import {
  argumentsOf,
  baseOf,
  calleeOf,
  integerOf,
  isComparison,
  isSize,
  logicOf,
  nameOf,
  statementOf,
} from "../syntax/shapes.ts";
import { isArithmetic, isNumeric, isPrinted, isWhole } from "../syntax/values.ts";
import { type Change, type Edit, edit, quote, replace, rewrite } from "./edit.ts";
import { type Facts, hasLargeNumbers } from "./facts.ts";
import { CONVERSION } from "./printing.ts";
import { spaced } from "./writing.ts";

interface Widening {
  /** Matches the names of the types that are too narrow. */
  readonly narrow: RegExp;
  readonly wide: string;
  readonly conversion: readonly [narrow: RegExp, wide: string];
}

const NARROW_INTEGER =
  /(?<!long\s+)\b(?:(?:unsigned|signed|short)\s+)*(?:int|Integer|short|unsigned(?!\s+(?:long|char)))\b(?!\s+long\b)/g;
const REALS: Widening = { narrow: /\bfloat\b/g, wide: "double", conversion: [/f$/, "lf"] };

/**
 * Whether a wide value flows into an expression's result.
 * It does not through an index, an iterator offset or a test.
 */
function carries(node: Node, isWide: (node: Node) => boolean): boolean {
  if (isWide(node)) return true;
  if (node.operator === "-" && node.text.endsWith("begin()")) return false;
  if (node.is("subscript")) return carries(node.children[0], isWide);
  if (
    node.is("call") &&
    !/^(?:min|max|l*abs|int|float|m(?:in|ax)_element|r?begin|front|back|top)$/.test(calleeOf(node))
  )
    return false;
  return !isComparison(node) && !logicOf(node) && node.children.some((child) => carries(child, isWide));
}

/** The declarations of the variables and functions that values flow into from `seeds`. */
function reachedFrom(code: Code, seeds: readonly Node[]): { declarations: Set<Node>; isWide(node: Node): boolean } {
  const { root, variables } = code;
  const declarations = new Set(seeds);
  const definitionOf = (call: Node): Node | undefined => code.functions.get(calleeOf(call));
  const declarationOf = (node: Node): Node | undefined =>
    node.is("call")
      ? definitionOf(node)
      : node.is("member")
        ? variables.all.find(({ name, scope }) => scope.is("record") && name === node.children[1]?.text)?.declaration
        : variables.of(node)?.declaration;
  const isWide = (node: Node): boolean => declarations.has(declarationOf(node) ?? root);
  const flows: [from: Node | undefined, to: Node | undefined][] = [
    ...variables.all.map(({ value, declaration }): [Node | undefined, Node] => [value, declaration]),
    ...root
      .all("assignment")
      .map(({ children: [target, value] }): [Node, Node | undefined] => [
        value,
        declarationOf(target.is("member") ? target : baseOf(target)),
      ]),
    ...root.all("return").map((node): [Node, Node | undefined] => [node.children[0], node.inside("function")]),
    ...root.all("call").flatMap((call) => {
      const parameters = variables.all.filter(({ scope }) => scope === definitionOf(call));
      return argumentsOf(call).map((value, at): [Node, Node | undefined] => [value, parameters[at]?.declaration]);
    }),
  ];
  for (let size = 0; size < declarations.size; ) {
    size = declarations.size;
    for (const [from, to] of flows)
      if (from && to && !(to.is("function") && nameOf(to) === "main") && carries(from, isWide)) declarations.add(to);
  }
  return { declarations, isWide };
}

/** The conversions of printf and scanf whose arguments have become wide. */
function formatChanges(
  code: Code,
  { conversion: [narrow, wide] }: Widening,
  isWide: (node: Node) => boolean,
): Change[] {
  return code.root.all("call").flatMap((call) => {
    const [format, ...values] = argumentsOf(call);
    // printf takes a float as a double anyway.
    if (!(wide === "lf" ? /^scanf$/ : /^(?:printf|scanf)$/).test(calleeOf(call)) || !format?.is("string")) return [];
    const text = format.text.replace(CONVERSION, (old) => {
      const value = values.shift();
      return value && carries(value, isWide) && !/ll|I64|l[fd]/.test(old) ? old.replace(narrow, wide) : old;
    });
    return text === format.text ? [] : replace(format, text);
  });
}

function widened(code: Code, widening: Widening, seeds: readonly Node[]): { changes: Change[]; casts: Change[] } {
  const { declarations, isWide } = reachedFrom(code, seeds);
  const wider = (text: string): string =>
    text.replace(widening.narrow, (type) => (type === "Integer" ? "Long" : widening.wide));
  const sources = [
    ...code.variables.all.flatMap(({ declaration, value }) => (value && declarations.has(declaration) ? value : [])),
    ...code.root
      .all("assignment")
      .flatMap(({ children: [target, value] }) => (value && carries(target, isWide) ? value : [])),
  ];
  const types = [...declarations, ...sources.flatMap((value) => value.all())].flatMap(
    (node) => node.field("type") ?? [],
  );
  // A cast on the way would cut the value down again.
  const isCast = ({ type, role, parent }: Node): boolean =>
    (parent?.type === "cast_expression" && role === "type") || (type === "primitive_type" && role === "function");
  types.push(...code.root.all().filter((node) => isCast(node) && carries(node.parent ?? node, isWide)));
  const reads = sources.filter(
    ({ text, parent }) => /^(?:\w+\.nextInt|Integer\.parseInt)\(/.test(text) && parent?.operator === "=",
  );
  const products = sources.flatMap((value) => productsIn(value)).filter((product) => !carries(product, isWide));
  return {
    changes: [
      ...[...new Set(types)].flatMap((type) =>
        wider(type.text) === type.text
          ? []
          : replace(type, type.role === "function" ? `(${wider(type.text)})` : wider(type.text)),
      ),
      ...reads.map((call) =>
        replace(call, call.text.replace("nextInt", "nextLong").replace("Integer.parseInt", "Long.parseLong")),
      ),
      ...formatChanges(code, widening, isWide),
    ],
    casts: widening === REALS ? [] : products.flatMap((product) => cast(code, product)),
  };
}

/** The first multiplication or shift of each chain, which decides the type of the rest. */
function productsIn(value: Node): Node[] {
  const isProduct = (node: Node): boolean => isArithmetic(node) && (node.operator === "*" || node.operator === "<<");
  const isIndex = (node: Node): boolean => node.inside("subscript") !== undefined || isSize(node);
  return value.all("binary").filter((node) => isProduct(node) && !isProduct(node.children[0]) && !isIndex(node));
}

function cast(code: Code, { children: [first] }: Node): Change[] {
  const { wide } = code.grammar.numbers;
  if (!wide) return [];
  return [
    replace(first, integerOf(first) === undefined ? spaced(code, wide.cast(first.text)) : first.text + wide.suffix),
  ];
}

export function* widening(code: Code, facts: Facts): Iterable<Edit> {
  const wide = code.grammar.numbers.wide?.type;
  if (!wide) return;
  const integers: Widening = { narrow: NARROW_INTEGER, wide, conversion: [/h?[diu]$/, "lld"] };
  const isLarge = hasLargeNumbers(facts);
  for (const target of [integers, REALS]) {
    const isWide = (node: Node): boolean =>
      (target === REALS ? /^double/ : /long|int64/).test(
        (node.is("call") ? code.functions.get(calleeOf(node))?.field("type")?.text : code.variables.of(node)?.type) ??
          "",
      );
    for (const change of formatChanges(code, target, isWide)) yield rewrite(code, 0.4, change.anchor, change);
  }
  const sums = code.root
    .all("binary")
    .filter((node) => node.operator === "+" && isNumeric(code, node) && isWhole(node) && isPrinted(node));
  for (const product of isLarge ? [...productsIn(code.root), ...sums] : []) {
    const changes = [...cast(code, product), ...formatChanges(code, integers, (node) => node === product)];
    if (changes.length > 0)
      yield rewrite(
        code,
        0.9,
        statementOf(product)?.is("statement") ? (statementOf(product) as Node) : product,
        ...changes,
      );
  }
  for (const target of isLarge ? [integers, REALS] : [REALS]) {
    const narrow = code.variables.all.filter(
      ({ type, declaration }) => type.match(target.narrow) && !declaration.parent?.is("loop"),
    );
    const all = [...new Set(narrow.map(({ declaration }) => declaration))];
    for (const seeds of [...all.map((one) => [one]), ...(all.length > 1 ? [all] : [])]) {
      const names = narrow.filter(({ declaration }) => seeds.includes(declaration)).map(({ name }) => name);
      const what = phrase.edit.widenTo(quote(names.join(", ")), quote(target.wide));
      const { changes, casts } = widened(code, target, seeds);
      // The fewer places an edit changes, the sooner it is tried.
      const cost = 1 - 1 / (1 + changes.length);
      yield edit(code, cost, what, changes);
      if (casts.length > 0) yield edit(code, (1 + cost) / 2, what, [...changes, ...casts]);
    }
  }
}
