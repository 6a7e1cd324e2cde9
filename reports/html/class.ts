// The parts of the teacher's page that only `grade` has.

import type { Report } from "../../harness/model/report.ts";
import type { Catalogue } from "../../words/en/catalogue.ts";
import { identicalSources } from "../grades.ts";
import { type Content, html } from "./markup.ts";

export function identicalSection(report: Report, words: Catalogue): Content {
  const items = identicalSources(report).map((students) => html`<li>${words.report.list(students)}</li>`);
  return items.length > 0 && html`<h2>${words.grade.identical}</h2><ul id="identical">${items}</ul>`;
}

export function scoringSection({ results, cases = [] }: Report, words: Catalogue): Content {
  const { grade, report } = words;
  const groups = results.find((result) => result.grade?.groups.length)?.grade?.groups;
  const items = groups?.map(({ name, points }) => {
    const tests = cases.flatMap(({ group }, at) => (group === name ? String(at + 1) : []));
    return html`<dt>${report.aside(grade[name], grade.points(points))}</dt><dd>${grade[`${name}Tries`]} <span class="quiet">${report.tests(tests, 0)}</span></dd>`;
  });
  return items && html`<h2>${grade.groups}</h2><p>${grade.allOrNothing}</p><dl>${items}</dl>`;
}
