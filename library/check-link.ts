import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { check } from "../harness/commands/check.ts";
import { COST } from "../harness/model/input.ts";
import type * as model from "../harness/model/report.ts";
import { likeliestFirst } from "../harness/model/report.ts";
import { DEFAULT_SETTINGS } from "../harness/model/settings.ts";
import type { Submission } from "../harness/model/solver.ts";
import type { Stage } from "../harness/search/stage.ts";
import type { Trial } from "../harness/search/trial.ts";
import { Session } from "../harness/session/session.ts";
import { lianliankan } from "../problems/lianliankan/problem.ts";
import type { Puzzle } from "../problems/lianliankan/puzzle/board.ts";
import { leastCells } from "../problems/lianliankan/puzzle/domain.ts";
import type { BoardFinding } from "../problems/lianliankan/report.ts";
import type { Convention, LinkFunction, PathFunction } from "../problems/lianliankan/run/convention.ts";
import { functionSubmission, moduleSubmission } from "../problems/lianliankan/run/function-submissions.ts";
import { gameStages, stagesOf, widerStages } from "../problems/lianliankan/search/stages.ts";
import { gameWords } from "../problems/lianliankan/words/en/game.ts";
import { worded } from "../words/phrase.ts";
import { explain } from "./explain.ts";
import { boundedRulesOf, type CheckOptions, rulesOf } from "./options.ts";
import { requireWhole } from "./plain.ts";

/** Only `grade` finds a program missing. `Verdict` is a parameter so that the declaration file has its values, not its name. */
type Checked<Verdict = Exclude<model.Verdict, "MISSING">> = Omit<
  model.Result,
  "verdict" | "findings" | "failedCases" | "grade"
> & {
  verdict: Verdict;
  findings: BoardFinding[];
  failedCases?: Record<string, Verdict>;
};

/** A link function that runs in a worker thread, where it can be stopped. */
export interface LinkModule {
  /** A path from the working folder, or a `file:` URL, of a module in JavaScript or TypeScript. */
  module: string | { readonly href: string };
  /** Default "default". */
  export?: string;
}

type Link = LinkFunction | PathFunction | LinkModule;

const MODULE_SECONDS = 5;

function submissionOf(link: Link, convention: Convention): Submission {
  if (typeof link === "function") return functionSubmission(link, convention);
  if (!link?.module) throw new TypeError("expected a function (grid, from, to) => boolean, or { module: path }");
  const where = typeof link.module === "string" ? link.module : link.module.href;
  const path = where.startsWith("file:") ? fileURLToPath(where) : resolve(where);
  return moduleSubmission(path, link.export ?? "default", convention);
}

function conventionOf(options: CheckOptions): Convention {
  const { turns, border } = rulesOf(options);
  return { turns, border, padded: options.padded ?? false, returns: options.returns ?? "boolean" };
}

/** The function's name in the test that a failure offers for pasting. */
function nameOf(link: Link): string {
  const name = typeof link === "function" ? link.name : (link.export ?? "");
  return /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u.test(name) && name !== "default" ? name : "link";
}

function untested({ solver, reason = "", warnings }: model.Result): Error {
  const [why, ...gaps] = worded([reason, ...warnings], gameWords);
  return new Error([`linkdiff could not test ${solver}: ${why}`, ...gaps].join("\n"));
}

async function resultOf(link: Link, options: CheckOptions): Promise<model.Result> {
  const rules = boundedRulesOf(options);
  const { seed = DEFAULT_SETTINGS.seed, large = false, timeLimit = MODULE_SECONDS } = options;
  requireWhole("seed", seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  if (!(timeLimit > 0)) throw new RangeError(`timeLimit must be above 0, not ${timeLimit}`);
  if (!large && leastCells(rules) > COST.large)
    throw new RangeError("nothing to test: rows and cols leave only boards of over 10,000 cells, so set large: true");
  const submission = submissionOf(link, conventionOf(options));
  // One call at a time, so that an async function never sees two boards at once.
  const inThread = typeof link === "function";
  const session = new Session(lianliankan(rules), {
    ...DEFAULT_SETTINGS,
    seed,
    large,
    ...(inThread ? { jobs: 1 } : { timeLimit }),
  });
  const stages = (trial: Trial<Puzzle>): Iterable<Stage<Puzzle>> => stagesOf(trial, large ? widerStages : gameStages);
  const [result] = (await check(session, [submission], { stages }).finally(() => session.close())).results;
  const leftGaps = result.verdict === "INCOMPLETE" && result.queries > 0 && result.unchecked;
  if ((result.verdict === "SKIPPED" || result.verdict === "INCOMPLETE") && !leftGaps) throw untested(result);
  return result;
}

// Its type is inferred, so that the declaration file spells it out and a user's compiler need not load the report's schema.
const inWords = (result: unknown) => worded(result as Checked, gameWords);

export type Result = ReturnType<typeof inWords>;
export type Finding = Result["findings"][number];

/** Hunts for faults as `linkdiff check` does, and gives the same result as its JSON report has for one solver. */
export async function checkLink(link: Link, options: CheckOptions = {}): Promise<Result> {
  return inWords(await resultOf(link, options));
}

/** Rejects, with each minimal board drawn in the message, unless the verdict of `checkLink` is AC. */
export async function assertLink(link: Link, options: CheckOptions = {}): Promise<void> {
  const result = await resultOf(link, options);
  const { verdict, findings } = result;
  if (verdict === "AC") return;
  if (findings.length === 0) throw untested(result);
  const callee = { ...conventionOf(options), name: nameOf(link) };
  const explained = likeliestFirst(findings).map((finding) => explain(finding, callee));
  throw new Error(`linkdiff found a counterexample.\n\n${explained.join("\n")}`);
}
