import type { Declared, Grammar } from "../grammars/grammar.ts";
import type { Node } from "./node.ts";
import { calleeOf, indicesOf, isElement, isTarget, statementOf } from "./shapes.ts";

export interface Variable extends Declared {
  /** The variable's name in its declaration. */
  readonly node: Node;
  /** The statement or the parameter that declares the variable. */
  readonly declaration: Node;
  readonly scope: Node;
  readonly value?: Node;
  readonly uses: Node[];
  rank: number;
  /** Whether the program uses a field or a method of the variable. */
  isObject: boolean;
}

const NUMERIC =
  /^(?:(?:unsigned|signed|long|short|int|char|byte|bool|float|double|ll|LL|__int64|u?int\d+_t|size_t|auto|var)\s*)*(?:\[\]\s*)*$/;

const ALIASES = [
  /\btypedef (?<type>[\w ]+) (?<name>\w+) ?;/g,
  /\busing (?<name>\w+) ?= ?(?<type>[\w ]+);/g,
  /#define +(?<name>\w+) +(?<type>(?:(?:unsigned|long|int|double) *)+)\r?$/gm,
];

/** Whether a name is a field, a method or a keyword argument, and so not a variable in scope. */
function isLabel({ parent, role }: Node): boolean {
  return role === "name" || role === "key" || (parent?.is("member") === true && role !== parent.children[0].role);
}

/** The variables of one file, and which of them each name means. */
export class Variables {
  readonly all: Variable[] = [];
  private readonly byName = new Map<string, Variable[]>();
  private readonly meanings = new Map<Node, Variable>();

  /** The program's own names for types. */
  private readonly aliases = new Map<string, string>();

  constructor(
    root: Node,
    private readonly grammar: Grammar,
  ) {
    for (const pattern of ALIASES)
      for (const { groups = {} } of root.text.matchAll(pattern)) this.aliases.set(groups.name, groups.type.trim());
    const names = root.all("name");
    for (const name of names) this.declare(name, root);
    for (const name of names.filter((node) => !this.meanings.has(node) && !isLabel(node))) {
      const variable = this.named(name.text, name);
      variable?.uses.push(name);
      if (variable) this.meanings.set(name, variable);
    }
    for (const element of root.all("subscript").filter(isElement)) {
      const indices = indicesOf(element);
      const variable = this.of(indices.reduce((node) => node.children[0] ?? node, element));
      if (variable)
        variable.rank = Math.max(variable.rank, indices.length, variable.type.split(/vector\s*</).length - 1);
    }
    for (const variable of this.all) variable.isObject = variable.uses.some(isObjectUse);
  }

  of(name: Node): Variable | undefined {
    return this.meanings.get(name);
  }

  /** The variables in scope at a place, the innermost first. */
  visibleAt(place: Node): Variable[] {
    const names = new Set<string>();
    return this.innermostAt(place, this.all).filter(({ name }) => !names.has(name) && names.add(name));
  }

  named(name: string, place: Node): Variable | undefined {
    return this.innermostAt(place, this.byName.get(name) ?? [])[0];
  }

  /** Whether every name in `code` would mean the same variable at `place`. */
  fitsAt(code: Node, place: Node): boolean {
    return code.all("name").every((name) => {
      const variable = this.of(name);
      return !variable || code.holds(variable.node) || this.named(name.text, place) === variable;
    });
  }

  private innermostAt(place: Node, variables: readonly Variable[]): Variable[] {
    const own = this.grammar.pythonic ? scopeOf(place, this.grammar) : undefined;
    const isKnown = ({ node, scope }: Variable): boolean =>
      node.start <= place.start || scope.is("record") || (own !== undefined && scope !== own);
    return variables
      .filter((variable) => variable.scope.holds(place) && isKnown(variable))
      .sort((a, b) => b.scope.start - a.scope.start || a.scope.end - b.scope.end);
  }

  private declare(node: Node, root: Node): void {
    const { binders, pythonic } = this.grammar;
    const binds = ({ parent, role }: Node): boolean =>
      parent !== undefined && [role ?? "*", "*"].includes(binders[parent.type]);
    const chain = node.outwards();
    const declaration = chain.find((link) => !binds(link)) ?? node;
    if (declaration === node || (declaration.is("list") && !declaration.role)) return;
    const scope = scopeOf(declaration, this.grammar);
    const name = node.text;
    const isOuter = new RegExp(`\\b(?:global|nonlocal)\\b.*\\b${name}\\b`);
    const declaringScope =
      pythonic && scope !== root && isOuter.test(scope.text) ? (this.named(name, scope)?.scope ?? root) : scope;
    if (this.all.some((other) => other.name === name && other.scope === declaringScope)) return;
    const declarators = chain.slice(1, chain.indexOf(declaration) + 1);
    const written = declaration.field("type")?.text ?? "";
    const type = this.aliases.get(written) ?? written;
    const value = node.parent?.is("list")
      ? undefined
      : declarators.map((link) => link.field("value") ?? link.field("right")).find(Boolean);
    const rank = declarators.filter((link) => /array_decl|pointer/.test(link.type)).length + type.split("[").length - 1;
    const variable = {
      name,
      type,
      rank,
      node,
      declaration,
      scope: declaringScope,
      value: declaration.is("loop") ? undefined : value,
      uses: [],
      isObject: false,
    };
    this.all.push(variable);
    this.byName.set(name, [...(this.byName.get(name) ?? []), variable]);
    this.meanings.set(node, variable);
  }
}

function isObjectUse({ parent, role }: Node): boolean {
  return parent?.is("member") === true || role === "object";
}

function scopeOf(node: Node, { pythonic }: Grammar): Node {
  const opens = (outer: Node): boolean =>
    outer.is("function") ||
    (pythonic ? /comprehension|generator/.test(outer.type) : outer.is("block", "loop", "record"));
  return node.outwards().find((outer) => opens(outer) || !outer.parent) ?? node;
}

export function isScalar({ type, rank, isObject }: Variable): boolean {
  return rank === 0 && !isObject && (NUMERIC.test(type) || type === "boolean");
}

export function holdsNumber(variable: Variable): boolean {
  return isScalar(variable) && !/^bool/.test(variable.type);
}

/** Whether either variable could stand in place of the other. */
export function areAlike(a: Variable, b: Variable): boolean {
  const sameType = a.type === b.type || (NUMERIC.test(a.type) && NUMERIC.test(b.type));
  return sameType && a.rank === b.rank && a.isObject === b.isObject;
}

export function isReadOnly({ declaration }: Variable): boolean {
  return /^(?:\w+\s+)*(?:const|constexpr|final)\b/.test(declaration.text);
}

/** The places where the variable, or an element or a field of it, is assigned. */
export function writesOf({ uses }: Variable): Node[] {
  const whole = (node: Node): Node =>
    node.parent?.is("subscript", "member") && node.parent.children[0] === node ? whole(node.parent) : node;
  return uses.map(whole).filter(isTarget);
}

/** The names of methods that put something into a container. */
export const ADDS = /^(?:push|emplace|add|offer|append|insert|put|set|heappush)/;

/** The statements that assign to a variable, fill it, or add to it or remove from it. */
export function statementsChanging(variable: Variable): Node[] {
  const calls = variable.uses.flatMap((use) => {
    const call = use.inside("call");
    const changes = call && (call.start === use.start ? ADDS : /^(?:memset|fill)/).test(calleeOf(call));
    return changes || (call?.start === use.start && /^(?:clear|erase|remove|discard)/.test(calleeOf(call)))
      ? [use]
      : [];
  });
  return [...new Set([...writesOf(variable), ...calls].flatMap((node) => statementOf(node) ?? []))].filter((node) =>
    node.is("statement"),
  );
}
