// Opens a report of any release and any problem.

import type { Report } from "../harness/model/report.ts";
import type { Problem } from "../harness/problem.ts";
import { readReport } from "../harness/store/report-file.ts";
import { parseSpec } from "../spec/parse.ts";
import { phrase } from "../words/phrase.ts";
import { declaredProblem } from "./declared/problem.ts";
import { lianliankan } from "./lianliankan/problem.ts";
import { requireBoards } from "./lianliankan/report.ts";
import { withFacts, withGroups, withProblemNamed } from "./lianliankan/upgrade.ts";

export function openReport(path: string): { report: Report; problem: Problem } {
  let isOld = false;
  const report = readReport(path, (stored) => {
    isOld = !("problem" in stored);
    return isOld ? withProblemNamed(stored) : stored;
  });
  const { spec } = report.problem;
  if (spec !== null) {
    const source = phrase.fileError.specIn(path);
    return { report, problem: declaredProblem(parseSpec(spec, source), report.problem) };
  }
  const rules = requireBoards(path, report);
  const grouped = report.command === "grade" && !report.groups ? withGroups(report) : report;
  return { report: isOld ? withFacts(grouped, rules) : grouped, problem: lianliankan(rules) };
}
