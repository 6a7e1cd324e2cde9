import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { check } from "../harness/commands/check.ts";
import type * as model from "../harness/model/report.ts";
import { DEFAULT_SETTINGS } from "../harness/model/settings.ts";
import type { Submission } from "../harness/model/solver.ts";
import { functionSubmission, moduleSubmission } from "../harness/run/function-submissions.ts";
import type { LinkFunction } from "../harness/run/link-function.ts";
import { Session } from "../harness/session/session.ts";
import { gridOf } from "../puzzle/board.ts";
import { isShort } from "../reports/inputs.ts";
import { likeliestFirst } from "../reports/likeliest.ts";
import { picturesOf } from "../reports/pictures.ts";
import { renderFinding } from "../reports/terminal/finding.ts";
import { PLAIN_STYLE } from "../reports/terminal/layout.ts";
import { inEnglish, type Worded } from "../words/phrase.ts";
import { type RuleOptions, requireWhole, rulesOf } from "./plain.ts";

export type Finding = Worded<model.Finding>;
/** Only `grade` finds a program missing. */
export type Result = Omit<Worded<model.Result>, "verdict" | "failedCases" | "grade"> & {
  verdict: Exclude<model.Verdict, "MISSING">;
  failedCases?: Record<string, Result["verdict"]>;
};

/** A link function that runs in a worker thread, where it can be stopped. */
export interface LinkModule {
  /** A path from the working folder, or a `file:` URL, of a module that Node can import. */
  module: string | { readonly href: string };
  /** Default "default". */
  export?: string;
}

export interface CheckOptions extends RuleOptions {
  /** Default 1175. */
  seed?: number;
  /** Also try boards of more than 10,000 cells, and measure growth. Default false. */
  large?: boolean;
  /** Seconds that one run of a module may take. Default 5. */
  timeLimit?: number;
}

const MODULE_SECONDS = 5;

function submissionOf(link: LinkFunction | LinkModule): Submission {
  if (typeof link === "function") return functionSubmission(link);
  if (!link?.module) throw new TypeError("expected a function (grid, from, to) => boolean, or { module: path }");
  const where = typeof link.module === "string" ? link.module : link.module.href;
  return moduleSubmission(where.startsWith("file:") ? fileURLToPath(where) : resolve(where), link.export ?? "default");
}

async function resultOf(link: LinkFunction | LinkModule, options: CheckOptions): Promise<model.Result> {
  const { seed = DEFAULT_SETTINGS.seed, large = false, timeLimit = MODULE_SECONDS } = options;
  requireWhole("seed", seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  if (!(timeLimit > 0)) throw new RangeError(`timeLimit must be above 0, not ${timeLimit}`);
  const submission = submissionOf(link);
  // One call at a time, so that an async function never sees two boards at once.
  const inThread = typeof link === "function";
  const session = new Session({
    ...DEFAULT_SETTINGS,
    seed,
    large,
    rules: rulesOf(options),
    ...(inThread ? { jobs: 1 } : { timeLimit }),
  });
  const [result] = (await check(session, [submission]).finally(() => session.close())).results;
  if (result.verdict === "SKIPPED" || result.verdict === "INCOMPLETE")
    throw new Error(`linkdiff could not test ${result.solver}: ${inEnglish(result.reason)}`);
  return result;
}

/** Hunts for faults as `linkdiff check` does, and gives the same result as its JSON report has for one solver. */
export async function checkLink(link: LinkFunction | LinkModule, options: CheckOptions = {}): Promise<Result> {
  return inEnglish(await resultOf(link, options)) as Result;
}

function explain(solver: string, finding: model.Finding): string {
  const drawn = renderFinding(solver, finding, {}, PLAIN_STYLE);
  const pictures = picturesOf(finding, PLAIN_STYLE.words);
  if (!pictures || !isShort(finding)) return drawn;
  const call = [gridOf(pictures.board), pictures.focus.start, pictures.focus.goal]
    .map((argument) => JSON.stringify(argument).replaceAll('"', ""))
    .join(", ");
  return `${drawn}\nThe failing call, counting from 0: link(${call})\n`;
}

/** Rejects, with each minimal board drawn in the message, if `checkLink` finds anything. */
export async function assertLink(link: LinkFunction | LinkModule, options: CheckOptions = {}): Promise<void> {
  const { solver, findings } = await resultOf(link, options);
  if (findings.length > 0)
    throw new Error(
      `linkdiff found a counterexample.\n\n${likeliestFirst(findings)
        .map((finding) => explain(solver, finding))
        .join("\n")}`,
    );
}
