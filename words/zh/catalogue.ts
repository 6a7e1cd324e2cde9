import { declared } from "../../problems/declared/words/zh/declared.ts";
import * as boards from "../../problems/lianliankan/words/zh/sections.ts";
import type { Catalogue } from "../en/catalogue.ts";
import { audit } from "./audit.ts";
import { evidence, finding, hint } from "./finding.ts";
import { archive, grade, showing } from "./grade.ts";
import { edit, mend } from "./mend.ts";
import { page } from "./page.ts";
import { pasted } from "./pasted.ts";
import { report } from "./report.ts";
import { build, note, reason } from "./run.ts";
import { scope, test, tried } from "./search.ts";

export const zh: Catalogue = {
  archive,
  audit,
  build,
  caveat: boards.caveat,
  declared,
  edit,
  evidence: { ...evidence, ...boards.evidence },
  fault: boards.fault,
  finding: { ...finding, ...boards.finding },
  fitted: boards.fitted,
  grade: { ...grade, ...boards.grade },
  hint: { ...hint, ...boards.hint },
  mend: { ...mend, ...boards.mend },
  note: { ...note, ...boards.note },
  page: { ...page, ...boards.page },
  pasted,
  reason,
  report: { ...report, ...boards.report },
  scope: { ...scope, ...boards.scope },
  showing,
  step: boards.step,
  test: { ...test, ...boards.test },
  tried: { ...tried, ...boards.tried },
};
