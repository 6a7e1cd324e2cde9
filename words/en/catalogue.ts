import { declared } from "../../problems/declared/words/en/declared.ts";
import * as boards from "../../problems/lianliankan/words/en/sections.ts";
import { audit } from "./audit.ts";
import { evidence, finding, hint } from "./finding.ts";
import { archive, grade, showing } from "./grade.ts";
import { edit, mend } from "./mend.ts";
import { page } from "./page.ts";
import { pasted } from "./pasted.ts";
import { report } from "./report.ts";
import { build, note, reason } from "./run.ts";
import { scope, test, tried } from "./search.ts";

export const en = {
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

/** Every language has this shape, so a missing sentence does not compile. */
export type Catalogue = typeof en;

export { type FaultName, isFaultName } from "../../problems/lianliankan/words/en/fault.ts";
