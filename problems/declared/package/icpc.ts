// A declared problem as a `legacy` ICPC package.

import { spread } from "../../../harness/model/input.ts";
import type { Session } from "../../../harness/session/session.ts";
import type { NamedTest } from "../../../harness/store/judge-layouts.ts";
import { hydroConfig, hydroRoom, numbered, secretFiles, secretNames } from "../../../harness/store/judge-layouts.ts";
import type { Files } from "../../../harness/store/write-files.ts";
import type { Header } from "../../../spec/spec.ts";
import { UserError } from "../../../text/user-error.ts";
import { phrase, type TextSet } from "../../../words/phrase.ts";
import type { OpenedProblem } from "../open.ts";
import { acceptedFiles, juryFiles } from "./programs.ts";
import { isLatin, statementFiles } from "./statement.ts";
import { validatorOf } from "./validator.ts";

/** Java cannot start on DOMjudge with 128 MB or less. */
const LEAST_MB = 256;
const USUAL_OUTPUT_MB = 8;

function flagsOf({ anyCase, tolerance, isAbsolute }: Header): string[] {
  const tolerant = `${isAbsolute ? "float_absolute_tolerance" : "float_tolerance"} ${tolerance}`;
  return [...(anyCase ? [] : ["case_sensitive"]), ...(tolerance === undefined ? [] : [tolerant])];
}

/** If the tests do not all fit Hydro's limits, gives Hydro a list of as many as do. */
function forHydro(tests: readonly NamedTest[], seconds: number, notes: TextSet): Files {
  const listed = spread(tests.toReversed(), hydroRoom(seconds)).toReversed();
  if (listed.length === tests.length) return [];
  notes.add(phrase.declared.fewerOnHydro(listed.length));
  return [
    hydroConfig(
      listed.map((test) => secretNames(test, tests)),
      seconds,
    ),
  ];
}

async function juryOf(
  session: Session,
  { reading, programs }: OpenedProblem,
  [sample]: readonly NamedTest[],
): Promise<Files> {
  const { problem, checker, settings } = session;
  const isIcpcPackage = reading.inPackage?.isIcpc ?? false;
  const validators = programs.validator.flatMap((path, at) =>
    juryFiles(path, `input_validators/own${at + 1}`, { isIcpc: isIcpcPackage, isChecker: false }, settings),
  );
  if (!problem.about.guessed)
    validators.push(["input_validators/validate.cpp", () => validatorOf(reading.description.spec)]);
  if (validators.length === 0) throw new UserError(phrase.problemError.packageNeedsValidator);
  if (!checker) return validators;
  const [input, answer] = [sample.input(), sample.answer()].map((text) => Buffer.from(text));
  const role = { isIcpc: await checker.isIcpc(input, answer), isChecker: true };
  return [...validators, ...juryFiles(programs.checker[0], "output_validators/checker", role, settings)];
}

export async function icpcFiles(session: Session, opened: OpenedProblem, tests: readonly NamedTest[]): Promise<Files> {
  const { problem, checker, settings, notes } = session;
  const { reading, programs, header } = opened;
  if (header.needsChecker && !checker) throw new UserError(phrase.problemError.packageNeedsChecker);
  const [samples, secret] = [true, false].map((isSample) => tests.filter((test) => test.isSample === isSample));
  const { name, id } = problem.about;
  const title = isLatin(name) ? name : `Problem ${id.replace(/[^a-z\d]/g, "")}`.trim();
  const outputMb = Math.ceil((2 * Math.max(...tests.map(({ answer }) => answer().length))) / 2 ** 20);
  const flags = (checker ? (reading.inPackage?.checkerFlags ?? []) : flagsOf(header)).join(" ");
  const { stringify } = await import("yaml");
  const yaml = stringify({
    name: title,
    limits: {
      memory: Math.max(LEAST_MB, header.memoryMb ?? 0),
      output: outputMb > USUAL_OUTPUT_MB ? outputMb : undefined,
    },
    validation: checker && "custom",
    validator_flags: flags || undefined,
  });
  const accepted = acceptedFiles(programs.reference, settings);
  if (accepted.length === 0) notes.add(phrase.declared.noAccepted);
  const { seconds } = header;
  return [
    ["problem.yaml", () => yaml],
    ...(seconds ? ([["domjudge-problem.ini", () => `timelimit=${seconds}\n`]] as Files) : []),
    ...(await statementFiles(title, reading, notes)),
    ...(await juryOf(session, opened, tests)),
    ...accepted,
    ...numbered(samples, "ans", (_name, number) => `data/sample/${number}`),
    ...secretFiles(secret),
    ...forHydro(secret, seconds ?? 1, notes),
  ];
}
