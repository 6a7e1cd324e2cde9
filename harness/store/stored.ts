// Reading and writing what outlives a run.
import { mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import * as v from "valibot";
import writeFileAtomic from "write-file-atomic";
import { encodingOf } from "../../puzzle/text/decode.ts";
import { causeOf, UserError } from "../../puzzle/user-error.ts";

export const FORMAT = 1;

/** The file appears whole or not at all, whatever happens meanwhile. */
export async function writeWhole(path: string, content: string): Promise<void> {
  try {
    mkdirSync(dirname(path), { recursive: true });
    await writeFileAtomic(path, content);
  } catch (error) {
    throw new UserError(`cannot write ${path}: ${causeOf(error)}`);
  }
}

/** `what` names the format in messages. A newer version is refused before its shape is looked at. */
export function readStored<Schema extends v.GenericSchema>(
  path: string,
  what: string,
  schema: Schema,
): v.InferOutput<Schema> {
  let value: unknown;
  try {
    const bytes = readFileSync(path);
    value = JSON.parse(new TextDecoder(encodingOf(bytes)).decode(bytes));
  } catch (error) {
    throw new UserError(`cannot read the ${what} ${path}: ${causeOf(error)}`);
  }
  if (v.is(v.object({ format: v.number() }), value) && value.format > FORMAT) {
    throw new UserError(
      `${path} is a ${what} of format version ${value.format}, newer than this linkdiff reads (${FORMAT}). Upgrade linkdiff; the file is untouched.`,
    );
  }
  const parsed = v.safeParse(schema, value);
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  throw new UserError(
    `${path} is not a valid ${what}: at ${v.getDotPath(issue) ?? "the top"}, expected ${issue.expected} but found ${issue.received}`,
  );
}

export const RULES_SCHEMA = v.object({
  turns: v.number(),
  border: v.boolean(),
  sameCell: v.picklist(["yes", "no", "either"]),
  maxTile: v.number(),
});
export const VERDICT_SCHEMA = v.picklist(["AC", "WA", "TLE", "RE", "MLE", "OLE", "CE", "SKIPPED", "INCOMPLETE"]);
