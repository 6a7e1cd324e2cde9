import { CannotRun, DoesNotCompile, Inconclusive, type Submission } from "../harness/model/solver.ts";
import { findSandbox } from "../harness/run/process/sandbox.ts";
import { findSubmissions } from "../harness/run/submissions.ts";
import { Session, type User } from "../harness/session/session.ts";
import { UserError } from "../text/user-error.ts";
import { inEnglish, phrase, type Text } from "../words/phrase.ts";
import type { Options } from "./options.ts";
import { problemPathOf } from "./options.ts";
import type { Chosen } from "./problem.ts";
import { withProblem } from "./problem.ts";
import { settingsOf } from "./settings.ts";
import { complain } from "./streams.ts";

export async function submissionsOf(
  names: readonly string[],
  options: Options,
  session: Session,
): Promise<Submission[]> {
  if (names.length === 0 && !options.run) throw new UserError(phrase.usage.noSolver);
  return findSubmissions(names, options.run ?? [], session);
}

export function onlyOne(submissions: readonly Submission[], taker: string): Submission {
  if (submissions.length !== 1) throw new UserError(phrase.usage.oneSolver(taker, submissions.length));
  return submissions[0];
}

/** For a solver that the command needs and does not judge, so that its failure to start is an error and not a verdict. */
export async function mustRun<T>({ name }: { name: Text }, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof DoesNotCompile) throw new UserError(phrase.usage.doesNotCompile(name, error.message));
    if (error instanceof CannotRun || error instanceof Inconclusive)
      throw new UserError(phrase.usage.cannotRun(name, error.reason));
    throw error;
  }
}

/** Under --watch, each session would say the same again. */
const told = new Set<string>();

function tell(text: Text): void {
  if (!told.has(inEnglish(text))) complain(text);
  told.add(inEnglish(text));
}

function userOf(options: Options): User {
  const { corpus, html, csv, junit } = options;
  return { paths: new Set([corpus, html, csv, junit, problemPathOf(options)].flatMap((path) => path || [])), tell };
}

export async function inSession<T>(
  chosen: Chosen,
  options: Options,
  signal: AbortSignal | undefined,
  work: (session: Session, chosen: Chosen) => Promise<T>,
): Promise<T> {
  const session = new Session(chosen.problem, settingsOf(options), signal, userOf(options));
  for (const note of chosen.notes) session.notes.add(note);
  return work(session, chosen).finally(() => session.close());
}

export function withSession<T>(
  options: Options,
  signal: AbortSignal | undefined,
  work: (session: Session, chosen: Chosen) => Promise<T>,
): Promise<T> {
  return withProblem(options, (chosen) => inSession(chosen, options, signal, work));
}

export async function corpusOf(
  { corpus = ".linkdiff/corpus" }: Options,
  session: Session,
): Promise<import("../harness/store/corpus.ts").Corpus | undefined> {
  return corpus === false ? undefined : new (await import("../harness/store/corpus.ts")).Corpus(corpus, session);
}

export async function requireSandbox(command: string): Promise<void> {
  const sandbox = await findSandbox();
  if (typeof sandbox === "function") return;
  throw new UserError(phrase.usage.noSandbox(command, sandbox));
}
