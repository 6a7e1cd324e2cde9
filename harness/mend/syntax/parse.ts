import { createRequire } from "node:module";
import type * as TreeSitter from "@vscode/tree-sitter-wasm";
import type { Grammar, Kind } from "../grammars/grammar.ts";
import { Node, type Span } from "./node.ts";

const require = createRequire(import.meta.url);
const PACKAGE = "@vscode/tree-sitter-wasm";
/** Deeper than any program that a person writes, and safe for recursion. */
const MOST_DEPTH = 400;

const parsers = new Map<string, Promise<TreeSitter.Parser>>();

async function load(wasm: string): Promise<TreeSitter.Parser> {
  const { Parser, Language } = require(PACKAGE) as typeof TreeSitter;
  await Parser.init();
  return new Parser().setLanguage(await Language.load(require.resolve(`${PACKAGE}/wasm/tree-sitter-${wasm}.wasm`)));
}

function spanOf({ startIndex, endIndex, startPosition }: TreeSitter.Node): Span {
  return { start: startIndex, end: endIndex, line: startPosition.row + 1 };
}

/** The tree leaves out comments, parts that do not parse, and the loop conditions that `Grammar.mask` made up. */
export async function parse(text: string, grammar: Grammar): Promise<Node> {
  const parser = parsers.get(grammar.wasm) ?? load(grammar.wasm);
  parsers.set(grammar.wasm, parser);
  const tree = (await parser).parse(grammar.mask?.(text) ?? text);
  if (!tree) throw new Error("the parser has no language");
  const kinds = new Map(
    Object.entries(grammar.kinds).flatMap(([kind, types]) => types.map((type) => [type, kind as Kind])),
  );

  const addChildren = (parent: Node, from: TreeSitter.Node, depth: number, wrappersRole?: string): void => {
    for (const [at, child] of from.children.entries()) {
      if (!child || child.isMissing || child.isError || child.isExtra || depth > MOST_DEPTH) continue;
      const [kind, role] = [kinds.get(child.type), wrappersRole ?? from.fieldNameForChild(at) ?? undefined];
      if (!child.isNamed) parent.tokens.push({ ...spanOf(child), text: text.slice(child.startIndex, child.endIndex) });
      else if (kind === "wrapper") addChildren(parent, child, depth + 1, role);
      else if (kind !== "group" || child.text === text.slice(child.startIndex, child.endIndex)) {
        const isSound = !child.hasError || kind === "block" || kind === "function" || kind === "loop" || kind === "if";
        const node = new Node(child.type, isSound ? kind : undefined, role, parent, spanOf(child), text);
        parent.children.push(node);
        addChildren(node, child, depth + 1);
      }
    }
  };
  const root = new Node("file", undefined, undefined, undefined, { start: 0, end: text.length, line: 1 }, text);
  addChildren(root, tree.rootNode, 0);
  tree.delete();
  return root;
}
