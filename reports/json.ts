import type { Report } from "../harness/model/report.ts";
import { en } from "../words/en/catalogue.ts";
import { inEnglish, type Phrase, worded } from "../words/phrase.ts";
import { isGraded } from "./grades.ts";

/** JSON.stringify leaves DEL and the C1 controls as they are, and a terminal acts on some of them. */
export function renderJson(value: unknown): string {
  const text = JSON.stringify(value, null, 2).replace(
    /[\u007f-\u009f]/g,
    (control) => `\\u00${control.charCodeAt(0).toString(16)}`,
  );
  return `${text}\n`;
}

/** The report in English, with the phrase of each sentence beside it, so that `merge` can word it in another language. */
export function storedForm(report: Report): object {
  const phrases = new Map<string, Phrase>();
  const english = worded(report, en, (found) => phrases.set(inEnglish(found), found));
  const sorted = [...phrases].sort(([a], [b]) => (a < b ? -1 : 1));
  const students = english.results.map((result) => ({
    student: result.solver,
    program: result.grade?.program ?? null,
    score: result.grade?.score ?? null,
    ...result,
  }));
  return {
    ...english,
    students: isGraded(report) ? students : undefined,
    phrases: sorted.length > 0 ? Object.fromEntries(sorted) : undefined,
  };
}

export function renderReportJson(report: Report): string {
  return renderJson(storedForm(report));
}
