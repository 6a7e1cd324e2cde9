import type { Report, Result } from "../../harness/model/report.ts";
import { withCommas } from "../../puzzle/wording.ts";
import { casesPassed, describeChange, headline } from "../scene.ts";
import { badge, type FaultGroup, faultName } from "./findings.ts";
import { html, type Markup } from "./markup.ts";

const MARKS = {
  fails: html`<td class="fail" data-value="0" aria-label="fails">✕</td>`,
  unchecked: html`<td class="unchecked" data-value="1" aria-label="unchecked" title="unchecked">?</td>`,
  passes: html`<td class="pass" data-value="2" aria-label="passes">·</td>`,
  unknown: html`<td data-value="3"></td>`,
};

interface Column {
  readonly name: string;
  mark(result: Result): keyof typeof MARKS;
}

/** The cases of `regress`. Other commands have none, so there each fault is a column. */
function columnsOf({ cases }: Report, groups: readonly FaultGroup[]): Column[] {
  if (!cases)
    return groups.map(({ name, solvers }) => ({
      name,
      mark: ({ solver }) => (solvers.has(solver) ? "fails" : "unknown"),
    }));
  return cases.map(({ id, name }) => ({
    name,
    mark({ failedCases, uncheckedCases }) {
      if (!failedCases) return "unknown";
      return failedCases[id] ? "fails" : uncheckedCases?.includes(id) ? "unchecked" : "passes";
    },
  }));
}

export function matrix(report: Report, groups: readonly FaultGroup[]): Markup {
  const { results, cases, changes } = report;
  const columns = columnsOf(report, groups);
  const groupsOf = ({ findings }: Result): FaultGroup[] =>
    groups.filter(({ name }) => findings.some((finding) => faultName(finding) === name));
  const rank = (result: Result): number =>
    result.findings.length > 0 ? groups.indexOf(groupsOf(result)[0]) : groups.length + Number(result.verdict === "AC");
  const heading = (name: string, className = ""): Markup =>
    html`<th scope="col" class="${className}"><button type="button">${name}</button></th>`;

  const row = (result: Result): Markup => {
    const faults = groupsOf(result).map(({ id, name }) => html`<a href="#${id}">${name}</a> `);
    const score = cases ? casesPassed(report, result) : result.queries;
    const change = changes?.find(({ solver }) => solver === result.solver);
    return html`<tr data-verdict="${result.verdict}"><th scope="row">${result.solver}</th><td>${badge(result.verdict)}</td><td class="faults">${faults.length > 0 ? faults : headline(result)}</td>${
      changes && html`<td title="${change && describeChange(change)}">${change?.status}</td>`
    }<td class="number" data-value="${score}">${score !== undefined && withCommas(score)}</td>${columns.map((column) => MARKS[column.mark(result)])}</tr>\n`;
  };

  const verdicts = [...new Set(results.map(({ verdict }) => verdict))].sort();
  return html`<div class="filters"><label>Filter <input id="filter" type="search" placeholder="name or fault"></label>
<label>Verdict <select id="verdict"><option value="">any</option>${verdicts.map((verdict) => html`<option>${verdict}</option>`)}</select></label> <span id="shown" role="status" class="quiet"></span></div>
<div class="scroll" tabindex="0" role="region" aria-label="Submissions against ${cases ? "cases" : "faults"}"><table id="matrix"><thead><tr>${[
    heading("Submission"),
    heading("Verdict"),
    heading("Fault"),
    changes && heading("Since the baseline"),
    heading(cases ? `Passed of ${cases.length}` : "Queries"),
    columns.map(({ name }) => heading(name, "upright")),
  ]}</tr></thead><tbody>${results.toSorted((a, b) => rank(a) - rank(b)).map(row)}</tbody></table></div>`;
}
