// What a spec can be guessed from: a statement, or the samples that CPH has saved.

import * as v from "valibot";
import { parted } from "../../spec/guess/guess.ts";
import type { Statement } from "../../spec/statement/statement.ts";
import type { Terms } from "../../spec/statement/terms.ts";
import { termsOf } from "../../spec/statement/terms.ts";
import { UserError } from "../../text/user-error.ts";

export interface Test {
  readonly name: string;
  readonly input: string;
  readonly output: string;
  /** Given if it is a file in the problem's folder: its path from there. */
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

function interactive(source: string): UserError {
  return new UserError(`${source} is an interactive problem, which linkdiff cannot judge`);
}

/** A test that the user has added there may have no output yet. */
export function fromCph(text: string, source: string): Evidence {
  let json: unknown;
  try {
    json = JSON.parse(text.replace(/^\ufeff/, ""));
  } catch (error) {
    throw new UserError(`${source} is not a CPH problem file: ${(error as Error).message}`);
  }
  const { success, output: file, issues } = v.safeParse(CPH, json);
  if (!success)
    throw new UserError(
      `${source} is not a CPH problem file: at ${v.getDotPath(issues[0]) ?? "its top"}, ${issues[0].message}`,
    );
  if (file.interactive) throw interactive(source);
  const tests = file.tests.map((test, at) => ({ ...test, name: `test ${at + 1} of ${source}` }));
  return {
    tests: tests.filter(({ input, output }) => input.trim() && output.trim()),
    terms: {
      name: file.name,
      seconds: (file.timeLimit ?? 0) / 1000 || undefined,
      memoryMb: file.memoryLimit || undefined,
    },
  };
}

/** A package's statement, with its headings and paragraphs as Markdown has them. Formulas stay as they are. */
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
  if (page.includes("\0") || page.startsWith("%PDF"))
    throw new UserError(`${source} is not text. Copy the statement's text into a file.`);
  const pieces = piecesOf(page);
  if (pieces.reduce((sum, { text }) => sum + text.length + 1, 0) > LONGEST_STATEMENT)
    throw new UserError(
      `${source} is over the limit of 100,000 characters for a statement. Save just the problem's own text.`,
    );
  const statement = readStatement(pieces);
  if (statement.isInteractive) throw interactive(source);
  const tests = statement.samples.map(({ input, output }, at) => ({
    name: `sample ${at + 1} of ${source}`,
    ...(output === undefined ? parted(input, statement) : { input, output }),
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
