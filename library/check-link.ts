import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { Chalk } from "chalk";
import { check } from "../harness/commands/check.ts";
import type { Finding, Result } from "../harness/model/report.ts";
import { DEFAULT_SETTINGS } from "../harness/model/settings.ts";
import type { Submission } from "../harness/model/solver.ts";
import { functionSubmission, moduleSubmission } from "../harness/run/function-submissions.ts";
import type { LinkFunction } from "../harness/run/link-function.ts";
import { Session } from "../harness/session/session.ts";
import { gridOf } from "../puzzle/board.ts";
import { sceneOf } from "../reports/scene.ts";
import { fitsTerminal, renderFinding } from "../reports/terminal/finding.ts";
import { type RuleOptions, requireWhole, rulesOf } from "./plain.ts";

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

/** Hunts for faults as `linkdiff check` does, and gives the same result as its JSON report has for one solver. */
export async function checkLink(link: LinkFunction | LinkModule, options: CheckOptions = {}): Promise<Result> {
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
    throw new Error(`linkdiff could not test ${result.solver}: ${result.reason}`);
  return result;
}

function explain(solver: string, finding: Finding): string {
  const drawn = renderFinding(solver, finding, {}, new Chalk({ level: 0 }));
  const scene = sceneOf(finding);
  if (!scene || !fitsTerminal(finding)) return drawn;
  const call = [gridOf(scene.board), scene.start, scene.goal]
    .map((argument) => JSON.stringify(argument).replaceAll('"', ""))
    .join(", ");
  return `${drawn}\nThe failing call, counting from 0: link(${call})\n`;
}

/** Rejects, with each minimal board drawn in the message, if `checkLink` finds anything. */
export async function assertLink(link: LinkFunction | LinkModule, options: CheckOptions = {}): Promise<void> {
  const { solver, findings } = await checkLink(link, options);
  if (findings.length > 0)
    throw new Error(
      `linkdiff found a counterexample.\n\n${findings.map((finding) => explain(solver, finding)).join("\n")}`,
    );
}
