// No output may replace an input, or a file that is not an earlier output of its sort.

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { Ledger } from "../harness/store/ledger.ts";
import { startOf } from "../harness/store/text-files.ts";
import { replacedAt } from "../harness/store/write-whole.ts";
import { FILE_FORMATS, type FileSort } from "../reports/registry.ts";
import { UserError } from "../text/user-error.ts";
import { type Phrase, phrase } from "../words/phrase.ts";
import type { BaselineOptions } from "./baseline.ts";
import { baselinePathOf } from "./baseline.ts";
import type { Options } from "./options.ts";

export interface Output {
  readonly path: string;
  /** What is written there, such as "a page". */
  readonly what: Phrase;
  /** Whether the file that is there now is an earlier output of this sort. */
  isEarlier(): boolean;
}

/** The sort under which the ledger notes the copies that `fix` writes. */
export const MENDED_COPY = "a mended copy";

export function outputOf(path: string, { what, mark }: FileSort): Output {
  return { path, what, isEarlier: () => mark.test(startOf(path)) };
}

/** The files that the options name. A baseline is read before it is replaced, which checks what it is. */
export function outputsOf(options: BaselineOptions & { output?: string }): Output[] {
  const { output, updateBaseline } = options;
  const baseline = updateBaseline && baselinePathOf(options);
  return [
    FILE_FORMATS.flatMap((format) => {
      const path: unknown = options[format.name as keyof Options];
      return typeof path === "string" ? outputOf(path, format) : [];
    }),
    output === undefined
      ? []
      : { path: output, what: phrase.output.mendedCopy, isEarlier: () => new Ledger().holds(MENDED_COPY, output) },
    baseline ? { path: baseline, what: phrase.output.baseline, isEarlier: () => true } : [],
  ].flat();
}

/** A key that is equal for every path to one file, links included. */
function identityOf(path: string): string {
  const file = replacedAt(path);
  return file ? `${file.dev} ${file.ino}` : resolve(path);
}

/** Throws unless each output can be written with nothing lost. */
export function requireNoLoss(outputs: readonly Output[], inputs: readonly string[] = []): void {
  const read = new Set(inputs.map(identityOf));
  const written = new Map<string, Phrase>();
  for (const { path, what, isEarlier } of outputs) {
    const [identity, replaced] = [identityOf(path), replacedAt(path)];
    const refuse = (why: Phrase, mayMove = false): never => {
      throw new UserError(phrase.usage.nameAnother(why, what, mayMove));
    };
    // A pipe or a terminal can take any number of outputs.
    if (!replaced && existsSync(path)) continue;
    const other = written.get(identity);
    if (read.has(identity)) refuse(phrase.usage.isInput(path));
    if (other) refuse(phrase.usage.isTaken(path, other));
    if (replaced && replaced.size > 0 && !isEarlier()) refuse(phrase.usage.isUsers(path, what), true);
    written.set(identity, what);
  }
}
