// Reads a JSON report back, with its sentences as phrases, so that it can be shown in another language.

import * as v from "valibot";
import type { Text } from "../../words/phrase.ts";
import { inEnglish, isPhrase } from "../../words/phrase.ts";
import type { Report } from "../model/report.ts";
import { reportSchema } from "../model/report.ts";
import { FORMAT, readStored, requireShape } from "./stored.ts";

/**
 * The stored phrase, if this release renders it as the stored English. Otherwise its key or arguments have changed, so
 * the English stays.
 */
function phraseOf(english: string, stored: unknown): Text {
  try {
    return isPhrase(stored) && inEnglish(stored) === english ? stored : english;
  } catch {
    return english;
  }
}

/** `upgrade` brings the JSON of an earlier release up to today's schema. */
export function readReport(path: string, upgrade: (stored: Record<string, unknown>) => unknown): Report {
  const outline = v.looseObject({
    format: v.literal(FORMAT),
    phrases: v.optional(v.record(v.string(), v.unknown()), {}),
  });
  const { phrases, ...stored } = readStored(path, "report", outline);
  const known = new Map(Object.entries(phrases));
  const text = v.pipe(
    v.string(),
    v.transform((english) => phraseOf(english, known.get(english))),
  );
  return requireShape(path, "report", reportSchema(text), upgrade(stored));
}
