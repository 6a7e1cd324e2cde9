// The parts of the teacher's page that only `grade` has.

import type { Report } from "../../harness/model/report.ts";
import type { Catalogue } from "../../words/en/catalogue.ts";
import { worded } from "../../words/phrase.ts";
import { describeGroup, identicalSources } from "../grades.ts";
import { type Content, html } from "./markup.ts";

export function identicalSection(report: Report, words: Catalogue): Content {
  const items = identicalSources(report).map((students) => html`<li>${words.report.list(students)}</li>`);
  return items.length > 0 && html`<h2>${words.grade.identical}</h2><ul id="identical">${items}</ul>`;
}

export function scoringSection({ groups = [], cases = [] }: Report, words: Catalogue): Content {
  const { grade, report } = words;
  const items = groups
    .filter(({ points }) => points > 0)
    .map((group) => {
      const tests = cases.flatMap((test, at) => (test.group === group.name ? String(at + 1) : []));
      return html`<dt>${report.aside(worded(group.title, words), grade.points(group.points))}</dt><dd>${describeGroup(group, words)} <span class="quiet">${report.tests(tests, 0)}</span></dd>`;
    });
  return items.length > 0 && html`<h2>${grade.groups}</h2><p>${grade.uncheckedEarnsNone}</p><dl>${items}</dl>`;
}
