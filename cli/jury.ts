// Building the programs that make inputs and judge answers, from the options or from the problem's folder.

import { ProgramChecker } from "../harness/judge/checker.ts";
import { Reference } from "../harness/judge/reference.ts";
import { openValidator } from "../harness/judge/validator.ts";
import type { Solver, Submission, Tool } from "../harness/model/solver.ts";
import { CHECKTESTDATA } from "../harness/run/checktestdata/parse.ts";
import { checktestdataTool } from "../harness/run/checktestdata/run.ts";
import { generatorOf, toolOf } from "../harness/run/jury-tools.ts";
import { findSubmissions } from "../harness/run/submissions.ts";
import type { Session } from "../harness/session/session.ts";
import { INPUT_LIMIT, textOf } from "../harness/store/text-files.ts";
import type { Helper } from "../spec/spec.ts";
import type { Text } from "../words/phrase.ts";
import { phrase } from "../words/phrase.ts";
import { mustRun, onlyOne } from "./open-session.ts";
import type { Chosen } from "./problem.ts";

type Jury = Pick<Chosen, "opened"> & {
  /** What reports call the reference, if not by its path. */
  readonly referenceName?: Text;
  readonly programs: Partial<Chosen["programs"]>;
};

async function built(
  session: Session,
  { opened }: Jury,
  paths: readonly string[] | undefined,
  flag: string,
): Promise<(Submission & { solver: Solver })[]> {
  return Promise.all(
    (paths ?? []).map(async (path) => {
      const found = onlyOne(await findSubmissions([path], [], session), flag);
      const submission = { ...found, name: opened?.shown(found.name) ?? found.name };
      return { ...submission, solver: (await mustRun(submission, () => submission.open())).solver };
    }),
  );
}

/** Builds the given programs, and sets them on the session. The reference of a declared problem must pass the samples. */
export async function openJury(session: Session, jury: Jury): Promise<void> {
  const [{ problem }, { programs, opened }] = [session, jury];
  const tools = async (helper: Helper): Promise<Tool[]> => {
    const [scripts, others] = [true, false].map((isScript) =>
      programs[helper]?.filter((path) => CHECKTESTDATA.test(path) === isScript),
    );
    return [
      ...(scripts ?? []).map((path) =>
        checktestdataTool(opened?.shown(path) ?? path, [...textOf(path, INPUT_LIMIT)].join("")),
      ),
      ...(await built(session, jury, others, `--${helper}`)).map(({ name, solver }) => toolOf(name, solver, session)),
    ];
  };
  const [references, generators, validators, checkers] = await Promise.all([
    built(session, jury, programs.reference, "--against"),
    tools("generator"),
    tools("validator"),
    tools("checker"),
  ]);
  if (generators.length > 0) session.generators = generators.map(generatorOf);
  const [sample] = problem.samples.toSorted((a, b) => problem.compare(a.input, b.input));
  if (checkers.length > 0)
    session.checker = new ProgramChecker(
      checkers[0],
      sample && { input: problem.print(sample.input), answer: sample.answer },
      opened?.reading.inPackage?.checkerFlags,
    );
  else if (problem.needsChecker && programs.checker) session.notes.add(phrase.note.severalAnswers);
  if (validators.length > 0) session.validator = await mustRun(validators[0], () => openValidator(session, validators));
  if (references.length === 0) return;
  const oracle = new Reference(session, references, jury.referenceName);
  session.reference = oracle;
  if (!problem.answer) await mustRun(references[0], () => oracle.requireSamples());
}
