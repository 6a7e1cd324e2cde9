// From the names that a user typed to the solvers that they stand for.

import { statSync } from "node:fs";
import { closest, distance } from "fastest-levenshtein";
import { causeOf, UserError } from "../../text/user-error.ts";
import { phrase, type Text } from "../../words/phrase.ts";
import type { Submission } from "../model/solver.ts";
import type { Session } from "../session/session.ts";
import { LANGUAGES } from "./languages/registry.ts";

function unknownSolver(name: string, cause: Text, builtIns: readonly Submission[]): UserError {
  if (/[./\\]/.test(name) || builtIns.length === 0) return new UserError(phrase.reason.cannotRead(name, cause));
  const nearest = closest(
    name,
    builtIns.map((builtIn) => builtIn.name),
  );
  const isClose = distance(nearest, name) <= 4;
  return new UserError(isClose ? phrase.runError.misspeltSolver(name, nearest) : phrase.runError.unknownSolver(name));
}

async function named(name: string, session: Session): Promise<Submission[]> {
  const builtIns = session.problem.builtIns?.(session) ?? [];
  const builtIn = builtIns.find((one) => one.name === name);
  if (builtIn) {
    if (statSync(name, { throwIfNoEntry: false })) session.notes.add(phrase.note.builtIn(name));
    return [builtIn];
  }
  let isFolder: boolean;
  try {
    isFolder = statSync(name).isDirectory();
  } catch (error) {
    throw unknownSolver(name, causeOf(error), builtIns);
  }
  session.user.paths.add(name);
  const { namedFile, namedFolder } = await import("./file-submissions.ts");
  const submissions = isFolder ? namedFolder(name, session) : [namedFile(name, session) ?? []].flat();
  if (submissions.length > 0) return submissions;
  if (/\.zip$/i.test(name)) throw new UserError(phrase.runError.archive(name));
  const known = LANGUAGES.map(({ extensions }) => extensions[0]).join(" ");
  throw new UserError(isFolder ? phrase.runError.noProgramIn(name, known) : phrase.runError.notAProgram(name, known));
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
