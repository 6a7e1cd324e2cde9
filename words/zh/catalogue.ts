import type { Catalogue } from "../en/catalogue.ts";
import { audit } from "./audit.ts";
import { evidence } from "./evidence.ts";
import { fault } from "./fault.ts";
import { caveat, finding } from "./finding.ts";
import { archive, grade, showing } from "./grade.ts";
import { hint } from "./hint.ts";
import { edit, mend } from "./mend.ts";
import { page, step } from "./page.ts";
import { pasted } from "./pasted.ts";
import { report } from "./report.ts";
import { build, note, reason } from "./run.ts";
import { fitted, scope, test, tried } from "./search.ts";

export const zh: Catalogue = {
  archive,
  audit,
  build,
  caveat,
  edit,
  evidence,
  fault,
  finding,
  fitted,
  grade,
  hint,
  mend,
  note,
  page,
  pasted,
  reason,
  report,
  scope,
  showing,
  step,
  test,
  tried,
};
