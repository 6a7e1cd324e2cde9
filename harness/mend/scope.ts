// Which programs and findings `fix` can work on. This file loads no parser, so it is cheap to import.

import { phrase } from "../../words/phrase.ts";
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

/** Whether any input's right answer can be had. With only samples, every edit that fits them would pass. */
export function hasOracle({ problem, reference }: Session): boolean {
  return problem.answer !== undefined || reference !== undefined;
}

export function failureOf(problem: Problem, { input, kind, signature, verdict }: Finding): Failure {
  const needsSanitizers = kind === "undefined-behaviour" || signature.startsWith("sanitizer:");
  return {
    input: problem.parse([input], phrase.fileError.findingInput),
    mode: needsSanitizers ? "sanitized" : "usual",
    hangs: verdict === "TLE",
  };
}

/** Whether an edit or two might mend the finding. A TLE or MLE counts only on a tiny input, where it means a hang. */
export function isMendable(problem: Problem, finding: Finding): boolean {
  if (finding.verdict !== "TLE" && finding.verdict !== "MLE") return finding.verdict !== "CE";
  return finding.rarity !== "costly" && problem.size(failureOf(problem, finding).input).cost <= COST.tiny;
}
