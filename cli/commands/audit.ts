import { statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { audit } from "../../harness/commands/audit/against-suite.ts";
import type { AuditReport } from "../../harness/model/audit-report.ts";
import type { Observer } from "../../harness/model/observer.ts";
import { CannotRun, type Submission } from "../../harness/model/solver.ts";
import { namedFolder } from "../../harness/run/file-submissions.ts";
import { findSandbox } from "../../harness/run/process/sandbox.ts";
import type { Session } from "../../harness/session/session.ts";
import { ARCHIVE } from "../../harness/store/archive.ts";
import { wrapperOf } from "../../harness/store/folder.ts";
import { testFiles } from "../../harness/store/judge-layouts.ts";
import { suiteWith } from "../../harness/store/test-case.ts";
import { holdsTests, type TestFiles, withFolder, withTestFiles } from "../../harness/store/test-folder.ts";
import { namesAfter, type TestNames, testsAmong } from "../../harness/store/test-names.ts";
import { writeFiles } from "../../harness/store/write-files.ts";
import { marksProblem } from "../../problems/declared/course.ts";
import { SPEC } from "../../problems/declared/file-kinds.ts";
import { rulesIn } from "../../problems/lianliankan/puzzle/rules.ts";
import { readTests } from "../../problems/lianliankan/test-data/read-tests.ts";
import { renderJson } from "../../reports/json.ts";
import { renderAudit } from "../../reports/terminal/audit.ts";
import { ZOO } from "../../solvers/zoo/registry.ts";
import { UserError } from "../../text/user-error.ts";
import { inEnglish, phrase, type Text } from "../../words/phrase.ts";
import type { AuditOptions } from "../audit-package.ts";
import { auditDeclared } from "../audit-package.ts";
import { EXIT } from "../exit-status.ts";
import { interruptionSignal } from "../interruption.ts";
import { judging } from "../judging.ts";
import { corpusOf, inSession, requireSandbox } from "../open-session.ts";
import type { Options } from "../options.ts";
import { problemPathOf } from "../options.ts";
import { withDeclaredProblem } from "../problem.ts";
import { Progress } from "../progress.ts";
import { rulesFrom } from "../rules.ts";
import { ifOutputCloses, print } from "../streams.ts";
import { styleOf } from "../style.ts";

/** How many of a package's smallest tests are read to tell whether it is for HDU 1175. */
const TESTS_TO_IDENTIFY = 3;

function sizeOf(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.size ?? 0;
}

async function save(target: string, { additions }: AuditReport, own: readonly TestNames[]): Promise<void> {
  const names = namesAfter(
    own,
    additions.map(({ name }) => name),
  );
  const files = additions.flatMap(({ input, output }, at) =>
    testFiles(names[at], { input: () => input, answer: () => output }),
  );
  if (files.length > 0) await writeFiles(target, files, {});
  for (const [at, addition] of additions.entries()) addition.file = join(target, names[at].input);
}

/** Notes on what this audit did not try. */
function leftOut(ownSolvers: boolean, large: boolean): Text[] {
  return [
    ...(ownSolvers ? [phrase.audit.noZoo(ZOO.length)] : []),
    ...(large ? [] : [phrase.audit.noLarge(!ownSolvers)]),
  ];
}

/** The programs that a package says are right. The user has not named them, so they are never run unconfined by default. */
async function acceptedIn({ accepted, shown }: TestFiles, session: Session): Promise<Submission[]> {
  const programs = accepted.flatMap((folder) => namedFolder(folder, session));
  const mayRun =
    programs.length === 0 || session.settings.sandbox === "off" || typeof (await findSandbox()) === "function";
  const refuse: Submission["open"] = () => Promise.reject(new CannotRun(phrase.audit.unconfined));
  return programs.map((program) => ({ ...program, name: shown(program.name), open: mayRun ? program.open : refuse }));
}

function statusOf(report: AuditReport): number {
  const { letThrough, invalid, wrongAnswers, wronglyAccepted, mislabelled, disputes, notRun } = report;
  if ([letThrough, invalid, wrongAnswers, wronglyAccepted, mislabelled, disputes].some(({ length }) => length > 0))
    return EXIT.found;
  const ranNothing = report.caught.length + report.notFaulty.length === 0;
  return notRun.length > 0 || ranNothing ? EXIT.notJudged : EXIT.clean;
}

/** Shows the progress of an audit of these tests, and then its report. */
async function presentAudit(
  { signal }: Session,
  options: AuditOptions,
  work: (observer: Observer) => Promise<AuditReport>,
  solvers: number,
  tests: readonly TestNames[],
): Promise<number> {
  const style = styleOf(options);
  const bar = new Progress(solvers);
  const observer = {
    progress: (solver: string) => bar.update(solver, phrase.tried.auditing, 0),
    done: () => bar.oneDone(),
  };
  const report = await work(observer).finally(() => bar.end());
  if (options.save !== undefined && !signal.aborted) await save(options.save, report, tests);

  const status = signal.aborted ? EXIT.interrupted : statusOf(report);
  ifOutputCloses(status);
  await print(options.json ? renderJson(inEnglish(report)) : renderAudit(report, style));
  return status;
}

function auditPuzzle([folder, ...names]: string[], options: AuditOptions): Promise<number> {
  if (options.mutants) throw new UserError(phrase.usage.mutantsOfPuzzle);
  const large = options.large !== false;
  const ownSolvers = names.length > 0 || options.run !== undefined;
  const zoo = ZOO.filter(({ family }) => large || family !== "slow").map(({ name }) => name);
  return judging(ownSolvers ? names : ["blog1-mark-late", "blog2-wrong", ...zoo], options, (session, named) =>
    withTestFiles(folder, async (files) => {
      for (const note of leftOut(ownSolvers, large)) session.notes.add(note);
      const submissions = ownSolvers ? named : [...named, ...(await acceptedIn(files, session))];
      const tests = readTests(files, rulesIn(session.problem));
      const { tests: cases } = await suiteWith(session, (await corpusOf(options, session))?.load());
      const work = (observer: Observer): Promise<AuditReport> => audit(session, tests, submissions, cases, observer);
      return presentAudit(session, options, work, submissions.length, files.tests);
    }),
  );
}

/** A package of HDU 1175, such as one that `export` wrote, is audited with all that is known of that puzzle. */
async function isOwnProblem(path: string, options: Options): Promise<boolean> {
  if (!holdsTests(path)) return false;
  return withFolder(path, (folder, all) => {
    const top = ARCHIVE.test(path) ? wrapperOf(all) : ".";
    const marks = all
      .filter((name) => dirname(name) === top)
      .map((name) => basename(name))
      .filter(marksProblem);
    if (marks.length === 0 || marks.some((name) => SPEC.test(name))) return marks.length > 0;
    const smallest = testsAmong(all)
      .map(({ input, answers }) => ({ input: join(folder, input), answers: answers && join(folder, answers) }))
      .sort((a, b) => sizeOf(a.input) - sizeOf(b.input))
      .slice(0, TESTS_TO_IDENTIFY);
    return readTests({ tests: smallest, shown: String }, rulesFrom(options)).inputs.length === 0;
  });
}

export async function run(words: string[], given: AuditOptions): Promise<number> {
  const [path] = words;
  const problem = given.problem ?? ((await isOwnProblem(path, given)) ? path : problemPathOf(given));
  if (!problem) return auditPuzzle(words, given);
  if (given.sandbox !== "off") await requireSandbox("audit");
  const options = { ...given, problem, opening: { isWhole: true, auditsTests: true } };
  return withDeclaredProblem(problem, options, (chosen) =>
    inSession(chosen, options, interruptionSignal(), (session) =>
      auditDeclared(session, chosen, words, options, (...parts) => presentAudit(session, options, ...parts)),
    ),
  );
}
