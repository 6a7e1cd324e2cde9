// What every format says of a student's marks.

import type { Grade, Group, Report, Result } from "../harness/model/report.ts";
import type { Catalogue } from "../words/en/catalogue.ts";
import { worded } from "../words/phrase.ts";

export function isGraded({ command }: Report): boolean {
  return command === "grade";
}

export function sumOf(points: readonly number[]): number {
  return Number(points.reduce((sum, more) => sum + more, 0).toFixed(1));
}

export function uncheckedPoints({ groups }: Grade): number {
  return sumOf(groups.map(({ unchecked }) => unchecked));
}

export function fullMarks({ groups = [] }: Report): number {
  return sumOf(groups.map(({ points }) => points));
}

/** What a group tries, and how it earns its points. */
export function describeGroup({ tries, rule }: Group, words: Catalogue): string {
  return words.report.sentences([worded(tries, words) ?? [], words.grade[rule]].flat());
}

/** Empty, if there is no score. */
export function describeScore({ grade }: Result, words: Catalogue): string {
  if (!grade || grade.score === null) return "";
  const unchecked = uncheckedPoints(grade);
  return unchecked > 0 ? words.grade.withUnchecked(grade.score, unchecked) : String(grade.score);
}

/** Beside the student's name, their own folder need not be named again. */
export function programOf({ solver, grade }: Result): string {
  const program = grade?.program ?? "";
  return program.startsWith(`${solver}/`) ? program.slice(solver.length + 1) : program;
}

/** The groups of students who handed in the same source. */
export function identicalSources({ results }: Report): string[][] {
  const bySource = new Map<string, string[]>();
  for (const { solver, grade } of results)
    if (grade?.source) bySource.set(grade.source, [...(bySource.get(grade.source) ?? []), solver]);
  return [...bySource.values()].filter((students) => students.length > 1);
}

export function othersWithSourceOf({ solver, grade }: Result, { results }: Report): string[] {
  const same = grade?.source ? results.filter((other) => other.grade?.source === grade.source) : [];
  return same.map((other) => other.solver).filter((name) => name !== solver);
}

/** Characters that some system forbids in a file's name, and names that Windows keeps for devices. */
const UNSAFE = /[\p{Cc}\p{Cf}\p{Cs}<>:"/\\|?*]|^(?=(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))/giu;
/** At up to 4 bytes each, this many characters fit in any file system's names. */
const LONGEST_NAME = 56;

/** The file of each student's page. No two are the same, even where letter case is ignored. */
export function pageNames(students: readonly string[]): Map<string, string> {
  const taken = new Set<string>();
  return new Map(
    students.map((student) => {
      const stem = [...student.replace(UNSAFE, "_")].slice(0, LONGEST_NAME).join("");
      let name = stem;
      for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${stem}-${number}`;
      taken.add(name.toLowerCase());
      return [student, `${name}.html`];
    }),
  );
}
