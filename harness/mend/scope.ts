// What `fix` takes on. This loads no parser.

import { COST } from "../model/input.ts";
import type { Finding } from "../model/report.ts";
import type { Submission } from "../model/solver.ts";
import type { Problem } from "../problem.ts";
import type { Session } from "../session/session.ts";
import type { Grammar } from "./grammars/grammar.ts";
import { GRAMMARS } from "./grammars/registry.ts";
import type { Failure } from "./mending.ts";

export function grammarOf({ source, language = "" }: Submission): Grammar | undefined {
  return source && GRAMMARS[language];
}

/** Samples alone would let any edit through that fits them. */
export function hasTruth({ problem, reference }: Session): boolean {
  return problem.answer !== undefined || reference !== undefined;
}

export function failureOf(problem: Problem, { input, kind, signature, verdict }: Finding): Failure {
  const needsSanitizers = kind === "undefined-behaviour" || signature.startsWith("sanitizer:");
  return {
    input: problem.parse([input], "a finding's input"),
    mode: needsSanitizers ? "sanitized" : "usual",
    hangs: verdict === "TLE",
  };
}

/** Whether an edit or two might mend it. A program that is slow or large on all but a tiny input needs another method. */
export function isMendable(problem: Problem, finding: Finding): boolean {
  if (finding.verdict !== "TLE" && finding.verdict !== "MLE") return finding.verdict !== "CE";
  return finding.rarity !== "costly" && problem.size(failureOf(problem, finding).input).cost <= COST.tiny;
}
