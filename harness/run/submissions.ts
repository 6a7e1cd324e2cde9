// From the names that a user typed to the solvers that they stand for.

import { closeSync, openSync, readdirSync, readSync, realpathSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import { distance } from "fastest-levenshtein";
import { causeOf, UserError } from "../../puzzle/user-error.ts";
import { BUILT_INS, findBuiltIn } from "../../solvers/registry.ts";
import { phrase, type Text } from "../../words/phrase.ts";
import { CannotRun, type Submission } from "../model/solver.ts";
import type { Session } from "../session/session.ts";
import { builtInSubmission } from "./built-in-submission.ts";
import { LANGUAGES, languageOf } from "./languages/registry.ts";
import { isExecutable } from "./process/tools.ts";

/** Source in a language that we do not build. It must not vanish from a class's results. */
const OTHER_SOURCE = /\.(?:pas|pp|cs|go|kt|rb|php|hs|lua|pl|swift|scala|exe)$/i;
const PASSED_OVER_FOLDERS = /^\.|^(?:node_modules|__MACOSX|__pycache__)$/;

function unrunnable(path: string, reason: Text): Submission {
  return { name: path, path, identity: () => path, open: () => Promise.reject(new CannotRun(reason)) };
}

/** Files from a Windows disk all look executable, so the first bytes must agree. */
function isProgramFile(path: string): boolean {
  if (!isExecutable(path)) return false;
  const head = Buffer.alloc(4);
  const file = openSync(path, "r");
  readSync(file, head);
  closeSync(file);
  return /^(?:2321|7f454c46|cffaedfe|cafebabe)/.test(head.toString("hex"));
}

async function fileSubmission(path: string, session: Session): Promise<Submission | undefined> {
  const language = languageOf(path);
  if (language) return (await import("./source-submission.ts")).sourceSubmission(path, language, session);
  if (isProgramFile(path)) return (await import("./command-submissions.ts")).executableSubmission(path, session);
  return OTHER_SOURCE.test(path) ? unrunnable(path, phrase.reason.unsupported(extname(path))) : undefined;
}

async function folderSubmissions(folder: string, session: Session, passedOver: string[]): Promise<Submission[]> {
  const submissions: Submission[] = [];
  for (const entry of readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const path = join(folder, entry.name);
    if (PASSED_OVER_FOLDERS.test(entry.name)) continue;
    try {
      if (entry.isDirectory()) {
        submissions.push(...(await folderSubmissions(path, session, passedOver)));
      } else if (entry.isSymbolicLink() && !realpathSync(path).startsWith(`${realpathSync(folder)}/`)) {
        // A stranger's link could name any of the user's files, and the compiler would quote it.
        submissions.push(unrunnable(path, phrase.reason.leadsOut));
      } else {
        const submission = statSync(path).isFile() ? await fileSubmission(path, session) : undefined;
        if (submission) submissions.push(submission);
        else if (!/\.(?:h|hh|hpp|md|in|ans|out|json|ya?ml)$/i.test(path)) passedOver.push(path);
      }
    } catch (error) {
      submissions.push(unrunnable(path, phrase.reason.cannotRead(path, causeOf(error))));
    }
  }
  return submissions;
}

function unknownSolver(name: string, cause: string): UserError {
  if (/[./]/.test(name)) return new UserError(`cannot read ${name}: ${cause}`);
  const [closest] = BUILT_INS.map((builtIn) => builtIn.name).sort((a, b) => distance(a, name) - distance(b, name));
  const hint = distance(closest, name) <= 4 ? `Did you mean ${closest}?` : '"linkdiff list" shows the built-ins.';
  return new UserError(`${name} is not a built-in solver, a file or a folder. ${hint}`);
}

async function named(name: string, session: Session): Promise<Submission[]> {
  const builtIn = findBuiltIn(name);
  if (builtIn) {
    if (statSync(name, { throwIfNoEntry: false })) session.notes.add(phrase.note.builtIn(name));
    return [builtInSubmission(builtIn, session)];
  }
  let isFolder: boolean;
  try {
    isFolder = statSync(name).isDirectory();
  } catch (error) {
    throw unknownSolver(name, causeOf(error));
  }
  const passedOver: string[] = [];
  const submissions = isFolder
    ? await folderSubmissions(name, session, passedOver)
    : [(await fileSubmission(name, session)) ?? []].flat();
  if (passedOver.length > 0) {
    const more = passedOver.length > 5 ? ", …" : "";
    session.notes.add(phrase.note.passedOver(passedOver.length, passedOver.slice(0, 5).join(", ") + more));
  }
  if (submissions.length > 0) return submissions;
  const known = LANGUAGES.map(({ extensions }) => extensions[0]).join(" ");
  throw new UserError(
    `${name} ${isFolder ? "holds no" : "is not a"} source file (${known}) or executable. For any other program, use --run "COMMAND".`,
  );
}

export async function findSubmissions(
  names: readonly string[],
  commands: readonly string[],
  session: Session,
): Promise<Submission[]> {
  const submissions: Submission[] = [];
  for (const name of names) submissions.push(...(await named(name, session)));
  for (const command of commands)
    submissions.push((await import("./command-submissions.ts")).commandSubmission(command, session));
  return [...new Map(submissions.map((submission) => [submission.name, submission])).values()];
}
