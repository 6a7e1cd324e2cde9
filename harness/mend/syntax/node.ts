import type { Kind } from "../grammars/grammar.ts";

export interface Span {
  readonly start: number;
  readonly end: number;
  /** Counted from 1. */
  readonly line: number;
}

export interface Token extends Span {
  readonly text: string;
}

/** A node of a syntax tree, alike for every language. */
export class Node implements Token {
  readonly start: number;
  readonly end: number;
  readonly line: number;
  readonly children: Node[] = [];
  /** The node's own operators, keywords and brackets. */
  readonly tokens: Token[] = [];

  constructor(
    readonly type: string,
    readonly kind: Kind | undefined,
    /** The name of the parent's field that holds this node, such as "body". */
    readonly role: string | undefined,
    readonly parent: Node | undefined,
    span: Span,
    private readonly source: string,
  ) {
    ({ start: this.start, end: this.end, line: this.line } = span);
  }

  get text(): string {
    return this.source.slice(this.start, this.end);
  }

  get operator(): string | undefined {
    return this.tokens[0]?.text;
  }

  is(...kinds: Kind[]): boolean {
    return this.kind !== undefined && kinds.includes(this.kind);
  }

  field(role: string): Node | undefined {
    return this.children.find((child) => child.role === role);
  }

  holds({ start, end }: Pick<Span, "start" | "end">): boolean {
    return this.start <= start && end <= this.end;
  }

  /** This node and then its ancestors, the innermost first. */
  outwards(): Node[] {
    const chain: Node[] = [];
    for (let node: Node | undefined = this; node; node = node.parent) chain.push(node);
    return chain;
  }

  /** The nearest ancestor of one of these kinds. */
  inside(...kinds: Kind[]): Node | undefined {
    return this.parent?.outwards().find((node) => node.is(...kinds));
  }

  /** This node and its descendants, in the order of the text. If kinds are given, only the nodes of those kinds. */
  all(...kinds: Kind[]): Node[] {
    const found: Node[] = [];
    for (let pending: Node[] = [this], node = pending.pop(); node; node = pending.pop()) {
      if (kinds.length === 0 || node.is(...kinds)) found.push(node);
      for (const child of node.children.toReversed()) pending.push(child);
    }
    return found;
  }
}
