import type { ChalkInstance } from "chalk";
import type { Change, Report, Result } from "../../harness/model/report.ts";
import { describeRules, HDU_RULES } from "../../puzzle/rules.ts";
import { count, withCommas } from "../../puzzle/wording.ts";
import { oneLine } from "../plain-text.ts";
import { casesPassed, describeChange, describePerformance, describeTried, headline } from "../scene.ts";
import { field, indent, paintVerdict, paragraphs, table, wrap } from "./layout.ts";
import { mendBlocks } from "./mend.ts";

function verdictTable(report: Report, paint: ChalkInstance): string[] {
  const { results, cases } = report;
  const passed = (result: Result): string[] =>
    cases ? [result.failedCases ? `${casesPassed(report, result)}/${cases.length}` : ""] : [];
  const head = ["Solver", "Verdict", ...(cases ? ["Passed"] : []), "Queries", "Result"].map((word) => paint.dim(word));
  const rows = results.map((result) => [
    oneLine(result.solver),
    paintVerdict(result.verdict, paint),
    ...passed(result),
    withCommas(result.queries),
    oneLine(headline(result)),
  ]);
  return table([head, ...rows], cases ? [2, 3] : [2]);
}

function details(result: Result, { command, shard, cases = [] }: Report, paint: ChalkInstance): string[] {
  const searched = command === "check" || command === "fix" || command === "shrink";
  const { proof } = result;
  const unchecked = cases.filter(({ id }) => result.uncheckedCases?.includes(id));
  const line = (label: string, text: string | undefined): string[] => field(label, text && oneLine(text), paint);
  const lines = [
    ...line("Tried", searched && result.verdict === "AC" ? describeTried(result) : undefined),
    ...line("Speed", command === "check" ? describePerformance(result) : undefined),
    ...line("Proved", proof?.holds ? `It passes ${proof.scope}.` : undefined),
    ...line(
      "Scope",
      proof && !proof.holds && result.findings.length === 0
        ? `Not proved${shard ? " until the shards are merged" : ""}: ${proof.scope}.`
        : undefined,
    ),
    ...line("Stopped", result.findings.length > 0 ? result.reason : undefined),
    ...line("Unchecked", unchecked.map(({ name }) => name).join(", ")),
    ...result.warnings.flatMap((warning) => line("Warning", warning)),
    ...result.notes.flatMap((note) => line("Note", note)),
  ];
  return lines.length > 0 ? [paint.bold(oneLine(result.solver)), ...lines] : [];
}

const STATUS_TITLES: Record<Change["status"], string> = {
  "newly-failing": "Newly failing",
  new: "New",
  fixed: "Fixed",
  gone: "Gone",
  "not-run": "Not run",
  unchanged: "Unchanged",
};

function baselineChanges(changes: readonly Change[], paint: ChalkInstance): string[] {
  const groups = Object.entries(STATUS_TITLES).flatMap(([status, title]) => {
    const group = changes.filter((change) => change.status === status);
    return group.length === 0
      ? []
      : [
          paint.bold(`${title} (${group.length})`),
          ...indent(table(group.map((change) => [oneLine(change.solver), oneLine(describeChange(change))]))),
        ];
  });
  const regressions = changes.filter(({ regression }) => regression).length;
  return [
    ...groups,
    "",
    regressions > 0 ? paint.bold.red(`${count(regressions, "regression")}.`) : paint.green("No regressions."),
  ];
}

function footnotes({ command, rules, shard, interrupted, notes, results }: Report): string[] {
  const otherRules = rules.turns !== HDU_RULES.turns || rules.border;
  return [
    ...(command === "compare" && results.some(({ verdict }) => verdict === "AC")
      ? ["AC means no wrong answer on these boards of up to 9×9. It says nothing of speed, or of reading the input."]
      : []),
    ...(otherRules ? [`Rules: ${describeRules(rules)}.`] : []),
    ...(shard ? [`This is shard ${shard.index} of ${shard.count}: its verdicts cover only its part of the work.`] : []),
    ...notes,
    ...(interrupted ? ["Interrupted: this is only what was found so far."] : []),
  ].flatMap((note) => wrap(oneLine(note)));
}

/** The table of verdicts, and everything else that is not a finding. */
export function renderSummary(report: Report, paint: ChalkInstance): string {
  const changes = report.changes ? baselineChanges(report.changes, paint) : [];
  const perSolver = report.results.flatMap((result) => details(result, report, paint));
  const mends = report.results.flatMap((result) => mendBlocks(result, paint));
  return paragraphs(...mends, perSolver, verdictTable(report, paint), changes, footnotes(report));
}
