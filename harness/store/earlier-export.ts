// What an earlier export left in a folder, where the user may keep files of their own too.
import { existsSync, readdirSync } from "node:fs";
import { join, posix } from "node:path";
import type { Rules } from "../../puzzle/rules.ts";
import { causeOf, UserError } from "../../puzzle/user-error.ts";
import { answerFileProblem } from "./answer-file.ts";
import { ARCHIVE } from "./archive.ts";
import type { Ledger } from "./ledger.ts";
import { casesFor } from "./suite.ts";
import { stemOf, testsAmong } from "./test-names.ts";
import { readInputFile } from "./text-files.ts";
import type { Files } from "./write-files.ts";

/** Every folder that a layout writes into. */
const FOLDERS = [
  ...["", "test", "testdata", "data/sample", "data/secret", "input_validators", "problem_statement"],
  ...["accepted", "wrong_answer", "time_limit_exceeded"].map((verdict) => `submissions/${verdict}`),
];
const NAMED_TEST = /^(?:data\/secret|test)\/\d{3,}(-.+)\.(?:in|ans|out)$/;
const NUMBERED_INPUT = /^\d+\.in$/;

function filesIn(target: string, folder: string): string[] {
  if (!existsSync(join(target, folder, "/"))) return [];
  const entries = readdirSync(join(target, folder), { withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map(({ name }) => posix.join(folder, name));
}

/** A test that is named after one of our cases is ours, even if it was written on another machine. */
function namedByUs(paths: readonly string[], rules: Rules): string[] {
  const named = paths.filter((path) => NAMED_TEST.test(path));
  const suite = named.length > 0 ? casesFor({ rules, large: true }) : [];
  const titles = suite.map(({ name }) => stemOf(name, 0).replace(/^\d+/, ""));
  return named.filter((path) => {
    const title = NAMED_TEST.exec(path)?.[1] ?? "";
    return titles.includes(title) || title.startsWith("-corpus-");
  });
}

function wrongAnswers(target: string, input: string, answers: string, rules: Rules): string | undefined {
  try {
    return answerFileProblem(join(target, answers), readInputFile(join(target, input)), rules);
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

/** A test with only a number for its name may be ours or the user's. It stays, so its answers must be right. */
function requireRightAnswers(target: string, kept: readonly string[], rules: Rules): void {
  for (const { input, answers } of testsAmong(kept)) {
    const problem = answers && NUMBERED_INPUT.test(input) && wrongAnswers(target, input, answers, rules);
    if (problem)
      throw new UserError(
        `${join(target, answers)} would stay among the new tests, and is wrong under these rules: ${problem}. Nothing was written: delete that test, or name another folder.`,
      );
  }
}

/** The files that we wrote into the folder, and that the new `files` do not replace. */
export function staleFiles(target: string, files: Files, rules: Rules, ledger: Ledger): string[] {
  if (ARCHIVE.test(target)) return [];
  const fresh = new Set(files.map(([path]) => path));
  try {
    const others = FOLDERS.flatMap((folder) => filesIn(target, folder)).filter((path) => !fresh.has(path));
    const isNoted = (path: string): boolean => ledger.holds(path, join(target, path));
    const unknown = others.filter((path) => !isNoted(path));
    const ours = new Set(namedByUs(unknown, rules));
    const usersOwn = unknown.filter((path) => !ours.has(path));
    // A test stays whole if the user has changed either of its files.
    const stem = (path: string): string => path.replace(/\.(?:in|ans|out)$/, "");
    const changed = new Set(usersOwn.map(stem));
    const kept = others.filter((path) => changed.has(stem(path)));
    requireRightAnswers(target, kept, rules);
    return others.filter((path) => !kept.includes(path));
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(`cannot read ${target}: ${causeOf(error)}`);
  }
}
