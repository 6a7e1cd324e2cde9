// A saved page, Markdown or copied text as plain lines. Formulas stay in TeX, and code is put in quotes.

import type { ChildNode, Element } from "domhandler";
import { DomUtils, parseDocument } from "htmlparser2";
import { Marked } from "marked";
import { rejoinCopiedLines } from "./copied.ts";

/** A line of prose, or a whole block whose spacing counts. */
export interface Piece {
  readonly text: string;
  readonly isVerbatim: boolean;
}

const HTML = /^\s*<(?:[!?]|[a-z][a-z\d]*[\s>])/i;
const MARKDOWN = /^ {0,3}(?:```|#{1,4} +\p{L}{2})/mu;
const FRONT_MATTER = /^---\n(?:.*\n){1,30}?---\n/;
const BLOCK = /^(?:p|div|li|ul|ol|h\d|tr|t[dh]|section|article|blockquote|center|table|hr|br|d[tdl]|title)$/;
const HIDDEN_TAGS = /^(?:script|style|button|nav|svg|select|textarea|mjx-math)$/;
/** The buttons beside a sample, and the drawn form of a formula whose source is in the page too. */
const CLUTTER = /\b(?:btn|input-output-copier|katex-html|MathJax(?:_\w+)?)\b/;

const SUBTASKS = /subtask|points|score|group|测试点|子任务|分值|分数|编号|数据点|特殊|%/i;

/** A table of subtasks has the widest bounds in its last row. Any other has a row for each value. */
function sentencesOfTable(heads: readonly string[], rows: readonly string[][]): string[] {
  const isRange = (row: readonly string[]): boolean =>
    row.length === 3 && row.slice(1).every((cell) => /^\$?-?\d/.test(cell));
  if (!SUBTASKS.test(heads.join() + rows[0]?.[0]))
    return rows.map((row) => (isRange(row) ? `${row[0]} is between ${row[1]} and ${row[2]}` : row.join(" ")));
  return heads.flatMap((head, at) => {
    const [, name, sign] = /^\$?([A-Za-z][\w,{} ]*?) ?(\\leq?|≤)? ?\$?$/.exec(head) ?? [];
    const [, own, most] = /^\$? ?(\\leq?|≤|=)? ?(\d[^$]*)\$?$/.exec(rows.at(-1)?.[at] ?? "") ?? [];
    return name && most && (sign ?? own) && !SUBTASKS.test(name) ? `100%: $${name} ≤ ${most}$` : [];
  });
}

const markdown = new Marked({
  breaks: true,
  // A star or an underscore is likelier a product or an index than emphasis.
  tokenizer: { emStrong: () => undefined, del: () => undefined },
  renderer: {
    table({ header, rows }) {
      const [heads, ...cells] = [header, ...rows].map((row) =>
        row.map(({ tokens }) => this.parser.parseInline(tokens)),
      );
      return sentencesOfTable(heads, cells)
        .map((sentence) => `<p>${sentence}</p>`)
        .join("");
    },
  },
  extensions: [
    {
      name: "formula",
      level: "inline",
      start: (text) => text.indexOf("$"),
      tokenizer(text) {
        const [raw] = /^(\$+)[^$]+\1/.exec(text) ?? [];
        return raw ? { type: "formula", raw } : undefined;
      },
      renderer: ({ raw }) => raw.replaceAll("<", "&lt;"),
    },
  ],
});

function hasClass({ attribs }: Element, name: string): boolean {
  return attribs.class?.split(/\s+/).includes(name) === true;
}

function textOf(nodes: readonly ChildNode[], blocks: string[] | undefined): string {
  return nodes
    .map((node) => {
      if (node.type === "text") return blocks ? node.data.replace(/[ \t\n]+/g, " ") : node.data;
      return "attribs" in node ? elementText(node, blocks) : "";
    })
    .join("");
}

/** A verbatim block goes into `blocks`, and leaves a form feed in its place. Inside one, there are no `blocks`. */
function elementText(element: Element, blocks: string[] | undefined): string {
  const { name, attribs, children } = element;
  const inner = (): string => textOf(children, blocks);
  const find = (wanted: string): Element | null => DomUtils.findOne((one) => one.name === wanted, children);
  const source = attribs.type?.startsWith("math/tex") ? element : name === "math" && find("annotation");
  if (source) return `$${DomUtils.textContent(source)}$`;
  if (HIDDEN_TAGS.test(name) || CLUTTER.test(attribs.class ?? "")) return "";
  if (name === "pre" && blocks) {
    const text = textOf(children, undefined);
    const label = /^language-((?:in|out)put\d*)/.exec(find("code")?.attribs.class ?? "")?.[1];
    return `\n${label ? `sample ${label}` : ""}\n\f${blocks.push(text) - 1}\n`;
  }
  if (/^(?:sup|msup|sub|msub)$/.test(name)) {
    const base = name.startsWith("m") ? 1 : 0;
    const [below, above] = [children.slice(0, base), children.slice(base)].map((nodes) => textOf(nodes, blocks));
    return `${below}${name.endsWith("p") ? "^" : "_"}{${above}}`;
  }
  if (name === "var") return `$${inner()}$`;
  if (name === "img") return attribs.alt?.includes("\\") ? `$${attribs.alt}$` : " [image] ";
  if (!blocks) return name === "br" ? "\n" : name === "div" ? inner().replace(/\n?$/, "\n") : inner();
  if (name === "code" || name === "tt" || hasClass(element, "tex-font-style-tt")) return `"${inner()}"`;
  return BLOCK.test(name) ? `\n${inner()}\n` : inner();
}

function piecesOfHtml(html: string): Piece[] {
  const { children } = parseDocument(html);
  const withClass = (name: string): Element | null => DomUtils.findOne((one) => hasClass(one, name), children);
  // AtCoder's pages hold the statement in Japanese too.
  const japanese = withClass("lang-en") && withClass("lang-ja");
  if (japanese) DomUtils.removeElement(japanese);
  const blocks: string[] = [];
  return textOf(withClass("problem-statement")?.children ?? children, blocks)
    .split("\n")
    .filter((line) => line.trim() !== "")
    .map((line) =>
      line.startsWith("\f")
        ? { text: blocks[Number(line.slice(1))] ?? "", isVerbatim: true }
        : { text: line.trim(), isVerbatim: false },
    );
}

/** The content tells the format, as Markdown is often pasted into a text file. */
export function piecesOf(page: string): Piece[] {
  const text = page.replace(/[\ufeff\u2060]/g, "").replace(/\r*\n|\r/g, "\n");
  if (HTML.test(text) && !/^```/m.test(text)) return piecesOfHtml(text);
  if (MARKDOWN.test(text))
    return piecesOfHtml(
      markdown.parse(
        text.replace(FRONT_MATTER, (matter) => matter.replaceAll("---\n", "\n")),
        { async: false },
      ),
    );
  return rejoinCopiedLines(text)
    .split("\n")
    .map((line) => ({ text: line, isVerbatim: false }));
}
