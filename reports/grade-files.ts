import type { Report } from "../harness/model/report.ts";
import type { Catalogue } from "../words/en/catalogue.ts";
import { renderCsv } from "./csv.ts";
import { pageNames } from "./grades.ts";
import { renderHtml } from "./html/page.ts";
import { renderStudent } from "./html/student.ts";
import type { Asset, ReportFile } from "./registry.ts";

/** What `grade` writes, by paths from its folder. */
export function gradeFiles(report: Report, words: Catalogue, asset: Asset): ReportFile[] {
  const names = pageNames(report);
  const linkTo = (student: string): string => `students/${encodeURIComponent(String(names.get(student)))}`;
  return [
    ["grades.csv", () => renderCsv(report, words)],
    ["index.html", () => renderHtml(report, words, asset, linkTo)],
    ...report.results.map(
      (result): ReportFile => [
        `students/${names.get(result.solver)}`,
        () => renderStudent(result, report, words, asset),
      ],
    ),
  ];
}
