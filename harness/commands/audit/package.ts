// The audit of a problem whose right answers come only from its own tests and programs.

import pLimit from "p-limit";
import { phrase } from "../../../words/phrase.ts";
import type { AuditReport } from "../../model/audit-report.ts";
import type { Observer } from "../../model/observer.ts";
import type { Failure } from "../../model/report.ts";
import type { Session } from "../../session/session.ts";
import type { TestFolder } from "../../store/test-folder.ts";
import type { Calibration } from "./calibration.ts";
import { calibrate } from "./calibration.ts";
import { matchesClaim } from "./claims.ts";
import type { PackageOptions } from "./gaps.ts";
import { gapsIn } from "./gaps.ts";
import { catchesByTest } from "./listing.ts";
import type { AuditedProgram, AuditTest } from "./program.ts";

/** Runs each program that is not claimed to be right, and checks its verdict against its claim. */
async function examine(
  session: Session,
  calibration: Calibration,
  programs: readonly AuditedProgram[],
  observer: Observer,
): Promise<{ caught: Map<string, string>; mislabelled: AuditReport["mislabelled"]; survivors: AuditedProgram[] }> {
  const [caught, mislabelled]: [Map<string, string>, AuditReport["mislabelled"]] = [new Map(), []];
  await pLimit(session.settings.jobs).map(programs, async (one) => {
    const { name, claim } = one;
    observer.progress?.(name, phrase.tried.auditing, 0);
    const { passed, failed } = await one.runTests(calibration.sessionFor, calibration.tests, (verdict) =>
      matchesClaim(verdict, claim),
    );
    // A timeout counts only for a program that is claimed to be slow, or for a compiled one under a stated limit.
    const isSure = (verdict: Failure): boolean =>
      verdict !== "TLE" ||
      (claim !== undefined && matchesClaim(verdict, claim)) ||
      (one.isCompiled && calibration.isStated);
    const sure = failed.filter(({ verdict }) => isSure(verdict));
    const first = sure.find(({ verdict }) => matchesClaim(verdict, claim)) ?? sure[0];
    if (first) caught.set(name, first.test.file);
    else if (passed.length < calibration.tests.length)
      one.trouble ??= phrase.audit.unchecked(calibration.tests.length - passed.length);
    const isWhole = passed.length + sure.length === calibration.tests.length;
    if (first && claim && isWhole && !matchesClaim(first.verdict, claim))
      mislabelled.push({ solver: name, claimed: claim, verdict: first.verdict });
    observer.done?.();
  });
  return { caught, mislabelled, survivors: programs.filter(({ name, trouble }) => !trouble && !caught.has(name)) };
}

export async function auditPackage(
  session: Session,
  { inputs, ...files }: Omit<TestFolder, "inputs"> & { readonly inputs: readonly AuditTest[] },
  programs: readonly AuditedProgram[],
  options: PackageOptions,
): Promise<AuditReport> {
  const [accepted, others] = [true, false].map((isRight) =>
    programs.filter(({ claim }) => (claim === "AC") === isRight),
  );
  const bySize = inputs.toSorted((a, b) => a.batch.cost - b.batch.cost);
  if (bySize.length === 0) session.notes.add(phrase.audit.noTestLeft);
  const calibration = await calibrate(session, bySize.length > 0 ? accepted : [], bySize, options.multiplier);
  const { caught, mislabelled, survivors } = await examine(
    session,
    calibration,
    calibration.tests.length > 0 ? others : [],
    options,
  );
  const mutates = options.mutates || others.every(({ trouble }) => trouble);
  const gaps = await gapsIn(session, calibration, survivors, { ...options, mutates });
  const unexposed = survivors.filter(
    ({ name, trouble }) => !trouble && !gaps.letThrough.some(({ solver }) => solver === name),
  );
  if (session.problem.about.guessed && unexposed.length > 0) session.notes.add(phrase.audit.specWouldHelp);
  const names = programs.map(({ name }) => name);
  return {
    format: 1,
    ...files,
    wrongAnswers: [...files.wrongAnswers, ...calibration.wrongAnswers],
    caught: names.filter((name) => caught.has(name)),
    catches: catchesByTest(bySize, names, caught),
    wronglyAccepted: calibration.wronglyAccepted,
    mislabelled: [
      ...mislabelled,
      ...unexposed.flatMap(({ name, claim }) =>
        claim ? { solver: name, claimed: claim, verdict: "AC" as const } : [],
      ),
    ].sort((a, b) => names.indexOf(a.solver) - names.indexOf(b.solver)),
    ...gaps,
    notFaulty: names.filter(
      (name) =>
        [...calibration.right, ...unexposed].some((one) => one.name === name) &&
        !gaps.disputes.some(({ solver }) => solver === name),
    ),
    notRun: programs.flatMap(({ name, trouble }) =>
      trouble && !caught.has(name) ? { solver: name, reason: trouble } : [],
    ),
    notes: [...session.notes],
  };
}
