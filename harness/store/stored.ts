// Reading the JSON that outlives a run.

import * as v from "valibot";
import { causeOf, UserError } from "../../text/user-error.ts";
import { type Phrase, phrase, type Text } from "../../words/phrase.ts";
import { textOf } from "./text-files.ts";

export const FORMAT = 1;

const says = phrase.fileError;

/** What messages call each kind of stored file. */
const KINDS = {
  report: says.report,
  baseline: says.baseline,
  "corpus note": says.corpusNote,
  "file of points": says.pointsFile,
};
type Kind = keyof typeof KINDS;

/** Node's longest string, and so the most JSON that we can write. */
const LIMIT = { mb: 512, advice: says.fewerSolvers };
/** Our own JSON holds fewer values even at the size limit. Denser JSON can take 20 times its size in memory to parse. */
const MOST_VALUES = 30_000_000;

function hasTooManyValues(json: string): boolean {
  const beforeValue = /[,[{]/g;
  for (let values = 1; beforeValue.test(json); values++) if (values > MOST_VALUES) return true;
  return false;
}

function readJson(path: string, kind: Kind): unknown {
  const unreadable = (cause: Text): UserError => new UserError(says.cannotReadStored(KINDS[kind], path, cause));
  try {
    const json = [...textOf(path, LIMIT)].join("");
    if (hasTooManyValues(json)) throw unreadable(says.tooManyValues(MOST_VALUES, LIMIT.advice));
    return JSON.parse(json.trimStart());
  } catch (error) {
    throw error instanceof UserError ? error : unreadable(causeOf(error));
  }
}

/** A newer version is refused before its shape is looked at. */
export function readStored<Schema extends v.GenericSchema>(
  path: string,
  kind: Kind,
  schema: Schema,
): v.InferOutput<Schema> {
  const value = readJson(path, kind);
  requireFormat(path, kind, value);
  return requireShape(path, kind, schema, value);
}

export function requireFormat(path: string, kind: Kind, value: unknown): void {
  if (v.is(v.object({ format: v.number() }), value) && value.format > FORMAT)
    throw new UserError(says.newerFormat(path, KINDS[kind], value.format, FORMAT));
}

/** Where a value breaks its schema, and how. */
export function describeIssue(issue: v.BaseIssue<unknown>): Phrase {
  return says.wrongValue(v.getDotPath(issue), issue.expected ?? issue.type, issue.received);
}

export function requireShape<Schema extends v.GenericSchema>(
  path: string,
  kind: Kind,
  schema: Schema,
  value: unknown,
): v.InferOutput<Schema> {
  // Only the first issue is shown, and millions of them would fill the memory.
  const parsed = v.safeParse(schema, value, { abortEarly: true });
  if (parsed.success) return parsed.output;
  throw new UserError(says.invalid(path, KINDS[kind], describeIssue(parsed.issues[0])));
}
