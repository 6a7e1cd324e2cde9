// What the marking of one problem and of a course share.

import { join } from "node:path";
import { answered, nothingButSamples } from "../harness/commands/answered.ts";
import { withPoints } from "../harness/grade/points.ts";
import { scaledGroups } from "../harness/grade/score.ts";
import type { Session } from "../harness/session/session.ts";
import type { Suite } from "../harness/store/test-case.ts";
import { suiteWith } from "../harness/store/test-case.ts";
import { POINTS } from "../problems/declared/file-kinds.ts";
import { phrase } from "../words/phrase.ts";
import type { BaselineOptions } from "./baseline.ts";
import { corpusOf, mustRun } from "./open-session.ts";
import type { Chosen } from "./problem.ts";

export interface MarkingOptions extends BaselineOptions {
  out?: string;
  points?: string;
  showTests?: boolean;
}

/** Keeps the class, the marks and the problems from the students' programs, or warns that nothing does. */
export function confine(session: Session, { opening, sandbox }: MarkingOptions): void {
  for (const path of opening?.leftOut ?? []) session.user.paths.add(path);
  if (sandbox === "off") session.warn(phrase.note.noSandbox("--sandbox off"));
}

function pointsFileOf({ opened }: Chosen, { points }: MarkingOptions): [path: string, shown: string] | undefined {
  if (points !== undefined) return [points, points];
  const { reading } = opened ?? {};
  const name = reading?.files.names.find((one) => POINTS.test(one));
  return reading && name ? [join(reading.files.folder, name), reading.files.shown(name)] : undefined;
}

export async function markedSuite(session: Session, chosen: Chosen, options: MarkingOptions): Promise<Suite> {
  const { corpus = false, showTests } = options;
  const usual = await suiteWith(session, (await corpusOf({ corpus }, session))?.load());
  const file = pointsFileOf(chosen, options);
  const pointed = file ? await withPoints(usual, ...file) : usual;
  const suite = await mustRun({ name: phrase.grade.reference }, () => answered(session, pointed));
  const scoring = suite.groups.filter(({ points }) => points > 0);
  const empty = scoring.filter(({ name }) => !suite.tests.some(({ group }) => group === name));
  if (empty.length === scoring.length) throw nothingButSamples(session, "mark on");
  if (empty.length > 0 && (file || !session.settings.large))
    session.notes.add(phrase.grade.scaled(empty.map(({ title }) => title)));
  if (chosen.opened) {
    const sizeOf = (name: string): number => suite.tests.filter(({ group }) => group === name).length;
    const scored = scaledGroups(suite).filter(({ points }) => points > 0);
    session.notes.add(
      phrase.grade.madeOf(scored.map(({ name, points }) => phrase.grade.worth(name, sizeOf(name), points))),
    );
  }
  return {
    ...suite,
    gap: undefined,
    tests: suite.tests.map((test) => (showTests ? { ...test, isHidden: false } : test)),
  };
}
