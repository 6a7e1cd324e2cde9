// Builds a problem, with its name, id and samples, from what was read at its path.

import { basename, dirname, relative, resolve, sep } from "node:path";
import { digest } from "../../harness/digest.ts";
import { holdsTests } from "../../harness/store/test-folder.ts";
import { readCases } from "../../spec/read.ts";
import { type Header, SPEC_NAME } from "../../spec/spec.ts";
import { UserError } from "../../text/user-error.ts";
import { phrase, type Text } from "../../words/phrase.ts";
import { NAMED_STATEMENT, SPEC, STATEMENT } from "./file-kinds.ts";
import { asAnswer } from "./outputs.ts";
import type { DeclaredProblem } from "./problem.ts";
import { declaredProblem } from "./problem.ts";
import { parseInput, readIfFits } from "./raw.ts";
import type { OpenOptions, Programs, Reading } from "./reading.ts";
import { withProblemFiles } from "./reading.ts";
import { isSample } from "./suite/own-tests.ts";

const LONGEST_ID = 48;

export interface OpenedProblem {
  readonly problem: DeclaredProblem;
  readonly programs: Programs;
  /** Everything that was found at the problem's path. */
  readonly reading: Reading;
  /** The limits and the way of comparing: the spec's, or else the package's. */
  readonly header: Header;
  readonly notes: readonly Text[];
  /** A path as the user knows it, which in a zip is not where the file now lies. */
  shown(path: string): string;
}

/** An id that is safe as the name of a folder, and differs for names such as "A+B" and "A-B". */
function idFor(name: string): string {
  const plain = name.normalize("NFC").toLowerCase().replace(/\s+/g, "-");
  const safe = [...plain.replace(/[^\p{L}\p{N}_-]+/gu, "_")].slice(0, LONGEST_ID).join("");
  return safe === plain ? safe : `${safe}-${digest(plain).slice(0, 6)}`;
}

/** With no name of its own, a problem goes by its file, or by its folder if the file has the usual name. */
function nameFrom(path: string): string {
  const whole = resolve(path);
  return basename(whole).startsWith(SPEC_NAME) || NAMED_STATEMENT.test(basename(whole))
    ? basename(dirname(whole)) || "problem"
    : basename(whole)
        .replace(/\.(?:linkdiff|zip)(?:\.txt)?$/i, "")
        .replace(STATEMENT, "");
}

function opened(path: string, reading: Reading, { auditsTests }: OpenOptions): OpenedProblem {
  const { description, files, main = "", tests, programs, inPackage, guessFailure } = reading;
  if (guessFailure && tests.length + reading.unanswered.length === 0 && programs.generator.length === 0)
    throw new UserError(phrase.problemError.needsSpec(guessFailure));
  const [spec, guessed, source] = [
    { ...inPackage?.header, ...description.spec },
    description.doubts !== undefined,
    files.shown(main),
  ];
  const samples = [
    ...spec.samples.map(({ input, output }) => ({
      name: phrase.problemError.sampleOnLine(input.line, source),
      input: readCases(spec, input.text, source, undefined, input.line),
      answer: asAnswer(output.text),
    })),
    ...tests
      .filter((test) => !auditsTests || (isSample(test) && (guessed || readIfFits(spec, test.input))))
      .map(({ input, output, ...test }) => ({
        ...test,
        answer: asAnswer(output),
        input: parseInput(spec, guessed, input, test.name),
      })),
  ];
  const unanswered = (auditsTests ? [] : reading.unanswered).map((file) => ({
    name: files.shown(file),
    file,
    input: parseInput(spec, guessed, files.textOf(file), files.shown(file)),
  }));
  const name = spec.name ?? nameFrom(path);
  // Users paste one statement after another into the same file, and those problems must not share a corpus.
  const isLoneStatement = guessed && !holdsTests(path) && !SPEC.test(main);
  const id =
    idFor(name) +
    (isLoneStatement ? `-${digest(tests.map(({ input }) => input.replace(/\s/g, "")).join()).slice(0, 6)}` : "");
  return {
    problem: declaredProblem(spec, { id, name, spec: description.text, guessed }, samples, {
      ...description,
      ...reading,
      unanswered,
      ...(programs.validator.length > 0 && { mayRaise: true }),
    }),
    programs,
    reading,
    shown: (file) => (file.startsWith(files.folder + sep) ? files.shown(relative(files.folder, file)) : file),
    header: spec,
    notes: inPackage?.notes ?? [],
  };
}

export function withDeclared<T>(
  path: string,
  opening: OpenOptions,
  work: (opened: OpenedProblem) => Promise<T>,
): Promise<T> {
  return withProblemFiles(path, opening, (reading) => work(opened(path, reading, opening)));
}
