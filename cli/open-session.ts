import { CannotRun, DoesNotCompile, Inconclusive, type Submission } from "../harness/model/solver.ts";
import { findSandbox } from "../harness/run/process/sandbox.ts";
import { findSubmissions } from "../harness/run/submissions.ts";
import { Session, type User } from "../harness/session/session.ts";
import { oneLine } from "../reports/plain-text.ts";
import { UserError } from "../text/user-error.ts";
import { catalogueOf } from "../words/languages.ts";
import { inEnglish, type Text, worded } from "../words/phrase.ts";
import type { Options } from "./options.ts";
import { problemPathOf } from "./options.ts";
import type { Chosen } from "./problem.ts";
import { withProblem } from "./problem.ts";
import { settingsOf } from "./settings.ts";

export async function submissionsOf(
  names: readonly string[],
  options: Options,
  session: Session,
): Promise<Submission[]> {
  if (names.length === 0 && !options.run)
    throw new UserError('name a solver: a built-in, a source file, a folder, or --run "COMMAND"');
  return findSubmissions(names, options.run ?? [], session);
}

export function onlyOne(submissions: readonly Submission[], taker: string): Submission {
  if (submissions.length !== 1) throw new UserError(`${taker} takes one solver, but was given ${submissions.length}`);
  return submissions[0];
}

/** For a solver that the command needs and does not judge, so that its failure to start is an error and not a verdict. */
export async function mustRun<T>({ name }: { name: string }, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof DoesNotCompile) throw new UserError(`${name} does not compile:\n${error.message}`);
    if (error instanceof CannotRun || error instanceof Inconclusive)
      throw new UserError(`cannot run ${name}: ${error.message}`);
    throw error;
  }
}

/** Under --watch, each session would say the same again. */
const told = new Set<string>();

async function userOf(options: Options): Promise<User> {
  const { lang, corpus, html, csv, junit } = options;
  const words = await catalogueOf(lang);
  const tell = (text: Text): void => {
    const line = oneLine(worded(text, words));
    // A terminal may be showing the line of progress.
    if (!told.has(line)) process.stderr.write(`${process.stderr.isTTY ? "\r\x1b[K" : ""}linkdiff: ${line}\n`);
    told.add(line);
  };
  return { paths: new Set([corpus, html, csv, junit, problemPathOf(options)].flatMap((path) => path || [])), tell };
}

export async function inSession<T>(
  chosen: Chosen,
  options: Options,
  signal: AbortSignal | undefined,
  work: (session: Session, chosen: Chosen) => Promise<T>,
): Promise<T> {
  const session = new Session(chosen.problem, settingsOf(options), signal, await userOf(options));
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
  throw new UserError(
    `${command} runs other people's code, and cannot confine it here: ${inEnglish(sandbox)}. Nothing was run. Give --sandbox off to run it with access to your files and network.`,
  );
}
