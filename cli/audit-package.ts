// `audit` on a declared problem.

import { basename, join, resolve, sep } from "node:path";
import type { Claim } from "../harness/commands/audit/claims.ts";
import { claimAt, claimIn } from "../harness/commands/audit/claims.ts";
import { auditPackage } from "../harness/commands/audit/package.ts";
import { AuditedProgram } from "../harness/commands/audit/program.ts";
import { Reference } from "../harness/judge/reference.ts";
import type { AuditReport } from "../harness/model/audit-report.ts";
import { batchOf } from "../harness/model/batch.ts";
import type { Observer } from "../harness/model/observer.ts";
import { excluder } from "../harness/run/exclude.ts";
import { languageOf } from "../harness/run/languages/registry.ts";
import { findSubmissions } from "../harness/run/submissions.ts";
import type { Session } from "../harness/session/session.ts";
import type { TestFiles } from "../harness/store/test-folder.ts";
import { withTestFiles } from "../harness/store/test-folder.ts";
import type { TestNames } from "../harness/store/test-names.ts";
import { SpecBounds } from "../problems/declared/audit/bounds.ts";
import { readTests } from "../problems/declared/audit/read-tests.ts";
import type { OpenedProblem } from "../problems/declared/open.ts";
import { testsIn } from "../problems/declared/reading.ts";
import type { Case } from "../spec/spec.ts";
import { UserError } from "../text/user-error.ts";
import { inEnglish, phrase, rewritten } from "../words/phrase.ts";
import { openJury } from "./jury.ts";
import type { Options } from "./options.ts";
import type { Chosen } from "./problem.ts";

export interface AuditOptions extends Options {
  save?: string;
  mutants?: boolean;
}

/** Kattis's default `time_multiplier`. */
const USUAL_MULTIPLIER = 5;

/** The problem's own programs, with the references first. A plain folder has its wrong ones in folders, or as `wrong*`. */
function programsOf({ reading: { files, inPackage }, programs }: OpenedProblem): { path: string; claim?: Claim }[] {
  const own = inPackage
    ? inPackage.solutions
        .filter(({ claim }) => !/^(?:failed|do-not-run)$/.test(claim))
        .map(({ path, claim }) => ({ path, claim: claimIn(claim) }))
    : files.names
        .filter((name) => languageOf(name))
        .map((path) => ({ path, claim: /^wrong/i.test(basename(path)) ? "rejected" : claimAt(sep + path) }) as const)
        .filter(({ claim }) => claim);
  return [
    ...programs.reference.map((path) => ({ path, claim: "AC" as const })),
    ...own.map(({ path, claim }) => ({ path: join(files.folder, path), claim })),
  ];
}

/** With solvers named, the problem's wrong programs are left out. */
async function auditedPrograms(
  session: Session,
  opened: OpenedProblem,
  names: string[],
  options: Options,
): Promise<AuditedProgram[]> {
  const { shown } = opened;
  const named = await findSubmissions(names, options.run ?? [], session);
  const isExcluded = excluder(session.settings.exclude, opened.reading.files.folder);
  const own = programsOf(opened)
    .filter(({ path, claim }) => (named.length === 0 || claim === "AC") && !isExcluded(path))
    .map(async ({ path, claim }) => {
      const [found] = await findSubmissions([path], [], session);
      return new AuditedProgram({ ...found, name: shown(found.name) }, claim);
    });
  const all = [
    ...(await Promise.all(own)),
    ...named.map((one) => new AuditedProgram(one, one.path ? claimAt(one.path) : undefined)),
  ];
  const placeOf = ({ submission: { path, name } }: AuditedProgram): string => (path ? resolve(path) : name);
  return all.filter((one, at) => all.findIndex((other) => placeOf(other) === placeOf(one)) === at);
}

/** If this machine cannot run one validator, none is used, as an input is valid only if all of them accept it. */
async function openTools(session: Session, chosen: Chosen): Promise<AuditReport["notRun"]> {
  const { validator, checker, generator } = chosen.programs;
  await openJury(session, { ...chosen, programs: { checker, generator } });
  try {
    await openJury(session, { ...chosen, programs: { validator } });
    return [];
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return [
      {
        solver: validator.map((path) => chosen.opened?.shown(path) ?? path).join(", "),
        reason: rewritten(error.text, (plain) => plain.split("\n")[0]),
      },
    ];
  }
}

/** Does the work on the tests at `path`, which may be the problem's own folder. */
function withTests<T>(
  path: string,
  { reading: { files, inPackage } }: OpenedProblem,
  { problem }: AuditOptions,
  work: (found: Pick<TestFiles, "tests" | "shown">) => Promise<T>,
): Promise<T> {
  if (resolve(path) !== resolve(problem || "")) return withTestFiles(path, work);
  const inFolder = (name: string): string => join(files.folder, name);
  const tests = testsIn(files, inPackage?.holdsTest);
  if (tests.length < (inPackage?.tests ?? 0))
    throw new UserError(phrase.usage.missingTests(path, tests.length, inPackage?.tests ?? 0));
  return work({
    tests: tests.map(({ input, answers }) => ({ input: inFolder(input), answers: answers && inFolder(answers) })),
    shown: (text) => text.replaceAll(files.folder, () => files.shown(".")),
  });
}

export async function auditDeclared(
  session: Session,
  chosen: Chosen & { readonly opened: OpenedProblem },
  [path, ...names]: string[],
  options: AuditOptions,
  present: (
    work: (observer: Observer) => Promise<AuditReport>,
    solvers: number,
    tests: readonly TestNames[],
  ) => Promise<number>,
): Promise<number> {
  const { opened } = chosen;
  const { description, inPackage } = opened.reading;
  const audited = await auditedPrograms(session, opened, names, options);
  const notRun = await openTools(session, chosen);
  const own = session as Session<Case>;
  if (!session.settings.large) session.notes.add(phrase.audit.noLargeTests);
  // Polygon leaves the answers to be made by its main solution.
  const [main] = inPackage?.isIcpc ? [] : audited.filter(({ claim }) => claim === "AC");
  const solver = await main?.work(async (built) => built);
  const answering = solver && new Reference(own, [{ name: main.name, solver }]);
  return withTests(path, opened, options, async (files) => {
    const read = await readTests(own, files, async (batch) => answering?.verifiedAnswer(batch));
    const samples = files.tests.length > 0 ? [] : opened.problem.samples;
    const inputs = samples.map(({ name, input, answer }) => ({
      file: inEnglish(name),
      batch: batchOf(session.problem, input, answer),
    }));
    const tests = samples.length > 0 ? { ...read, tests: samples.length, inputs } : read;
    const work = async (observer: Observer): Promise<AuditReport> => {
      const report = await auditPackage(session, tests, audited, {
        ...observer,
        multiplier: inPackage?.multiplier ?? USUAL_MULTIPLIER,
        mutates: options.mutants ?? false,
        bounds:
          description.spec.body.length > 0 ? new SpecBounds(own, description.spec, opened.problem.source) : undefined,
      });
      return { ...report, notRun: [...notRun, ...report.notRun] };
    };
    return present(work, audited.filter(({ claim }) => claim !== "AC").length, files.tests);
  });
}
