// Reading the JSON that outlives a run.

import * as v from "valibot";
import { causeInEnglish, UserError } from "../../text/user-error.ts";
import { withCommas } from "../../words/wording.ts";
import { textOf } from "./text-files.ts";

export const FORMAT = 1;

/** Node's longest string, and so the most JSON that we can write. */
const LIMIT = { mb: 512, cure: "make it again with fewer solvers" };
/** More than that much of our own JSON holds. Denser JSON can take 20 times its size to parse. */
const MOST_VALUES = 30_000_000;

function parseJson(text: string): unknown {
  const beforeValue = /[,[{]/g;
  for (let values = 1; beforeValue.test(text); values++) {
    if (values > MOST_VALUES)
      throw new Error(`it is over the limit of ${withCommas(MOST_VALUES)} values: ${LIMIT.cure}`);
  }
  return JSON.parse(text.trimStart());
}

/** `what` names the format in messages. A newer version is refused before its shape is looked at. */
export function readStored<Schema extends v.GenericSchema>(
  path: string,
  what: string,
  schema: Schema,
): v.InferOutput<Schema> {
  let value: unknown;
  try {
    value = parseJson([...textOf(path, LIMIT)].join(""));
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(`cannot read the ${what} ${path}: ${causeInEnglish(error)}`);
  }
  requireFormat(path, what, value);
  return requireShape(path, what, schema, value);
}

export function requireFormat(path: string, what: string, value: unknown): void {
  if (v.is(v.object({ format: v.number() }), value) && value.format > FORMAT) {
    throw new UserError(
      `${path} is a ${what} of format version ${value.format}, newer than this linkdiff reads (${FORMAT}). Upgrade linkdiff; the file is untouched.`,
    );
  }
}

export function requireShape<Schema extends v.GenericSchema>(
  path: string,
  what: string,
  schema: Schema,
  value: unknown,
): v.InferOutput<Schema> {
  // Only the first issue is shown, and millions of them would fill the memory.
  const parsed = v.safeParse(schema, value, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  throw new UserError(
    `${path} is not a valid ${what}: at ${v.getDotPath(issue) ?? "the top"}, expected ${issue.expected ?? issue.type} but found ${issue.received}`,
  );
}
