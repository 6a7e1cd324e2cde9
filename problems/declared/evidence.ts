// What a spec can be guessed from: a statement, or the samples that CPH has saved.

import * as v from "valibot";
import { describeIssue } from "../../harness/store/stored.ts";
import { splitSample } from "../../spec/guess/guess.ts";
import type { Statement } from "../../spec/statement/statement.ts";
import type { Terms } from "../../spec/statement/terms.ts";
import { termsOf } from "../../spec/statement/terms.ts";
import { causeOf, UserError } from "../../text/user-error.ts";
import { phrase, type Text } from "../../words/phrase.ts";

export interface Test {
  readonly name: Text;
  readonly input: string;
  readonly output: string;
  /** For a file in the problem's folder: its path from there. */
  readonly file?: string;
  /** Whether the statement shows that file's input. */
  readonly isShown?: boolean;
}

export interface Evidence {
  readonly tests: readonly Test[];
  readonly statement?: Statement;
  readonly terms?: Terms & { readonly name?: string };
}

const LONGEST_STATEMENT = 100_000;

const CPH = v.object({
  name: v.optional(v.string()),
  interactive: v.optional(v.boolean()),
  timeLimit: v.nullish(v.number()),
  memoryLimit: v.nullish(v.number()),
  tests: v.array(v.object({ input: v.string(), output: v.string() })),
});

/**
 * Reads a file of the CPH editor extension. A test that the user has added there may have no output yet, and is
 * skipped.
 */
export function fromCph(text: string, source: string): Evidence {
  let json: unknown;
  try {
    json = JSON.parse(text.replace(/^\ufeff/, ""));
  } catch (error) {
    throw new UserError(phrase.problemError.notCph(source, causeOf(error)));
  }
  const { success, output: file, issues } = v.safeParse(CPH, json);
  if (!success) throw new UserError(phrase.problemError.notCph(source, describeIssue(issues[0])));
  if (file.interactive) throw new UserError(phrase.problemError.interactive(source));
  const tests = file.tests.map((test, at) => ({ ...test, name: phrase.problemError.testOf(at + 1, source) }));
  return {
    tests: tests.filter(({ input, output }) => input.trim() && output.trim()),
    terms: {
      name: file.name,
      seconds: (file.timeLimit ?? 0) / 1000 || undefined,
      memoryMb: file.memoryLimit || undefined,
    },
  };
}

/** Turns a TeX statement into Markdown headings and paragraphs. Formulas stay as they are. */
export function withoutLatex(tex: string): string {
  return tex
    .replace(/(?<!\\)%.*/g, "")
    .replace(/\\(?:sub)?section\*?\{([^}]*)\}|\\(Input|Output)File/g, "\n\n## $1$2\n\n")
    .replace(/\\(?:problemname|begin|end|label|includegraphics)(?:\[.*?\])?\{[^}]*\}/g, "")
    .replace(/\\(?:texttt|verb)\{([^}]*)\}/g, '"$1"')
    .replace(/\\(?:emph|textbf|textit)\{([^}]*)\}/g, "$1")
    .replace(/(?<=\S) *\r?\n *(?=[^\s#\\])|~/g, " ");
}

export async function fromStatement(page: string, source: string): Promise<Evidence> {
  // The parsers of HTML and Markdown load only for a statement.
  const [{ piecesOf }, { readStatement }] = await Promise.all([
    import("../../spec/statement/page.ts"),
    import("../../spec/statement/statement.ts"),
  ]);
  if (page.includes("\0") || page.startsWith("%PDF")) throw new UserError(phrase.problemError.notText(source));
  const pieces = piecesOf(page);
  if (pieces.reduce((sum, { text }) => sum + text.length + 1, 0) > LONGEST_STATEMENT)
    throw new UserError(phrase.problemError.longStatement(source, LONGEST_STATEMENT));
  const statement = readStatement(pieces);
  if (statement.isInteractive) throw new UserError(phrase.problemError.interactive(source));
  const tests = statement.samples.map(({ input, output }, at) => ({
    name: phrase.problemError.sampleOf(at + 1, source),
    ...(output === undefined ? splitSample(input, statement) : { input, output }),
  }));
  return {
    tests,
    statement,
    terms: termsOf(
      statement.sentences,
      tests.map(({ output }) => output),
    ),
  };
}
