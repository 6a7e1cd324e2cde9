import { declared } from "../../problems/declared/words/zh/declared.ts";
import { problemError } from "../../problems/declared/words/zh/errors.ts";
import { boardError } from "../../problems/lianliankan/words/zh/errors.ts";
import * as boards from "../../problems/lianliankan/words/zh/sections.ts";
import type { Catalogue } from "../en/catalogue.ts";
import { audit } from "./audit.ts";
import { command, output } from "./commands.ts";
import { fileError } from "./errors/files.ts";
import { judgeError } from "./errors/judging.ts";
import { errno, reading } from "./errors/reading.ts";
import { runError } from "./errors/running.ts";
import { specError } from "./errors/spec.ts";
import { usage } from "./errors/usage.ts";
import { evidence, finding, hint } from "./finding.ts";
import { archive, grade, sampleResult } from "./grade.ts";
import { commandHelp, help, optionHelp } from "./help.ts";
import { edit, mend } from "./mend.ts";
import { page } from "./page.ts";
import { pasted } from "./pasted.ts";
import { report } from "./report.ts";
import { build, note, reason } from "./run.ts";
import { scope, test, tried } from "./search.ts";
import { verdictKey, verdictName } from "./verdicts.ts";

export const zh: Catalogue = {
  archive,
  audit,
  boardError,
  build,
  builtIn: boards.builtIn,
  caveat: boards.caveat,
  command,
  commandHelp,
  declared,
  edit: { ...edit, ...boards.edit },
  errno,
  evidence: { ...evidence, ...boards.evidence },
  fault: boards.fault,
  fileError,
  finding: { ...finding, ...boards.finding },
  fitted: boards.fitted,
  grade: { ...grade, ...boards.grade },
  help,
  hint: { ...hint, ...boards.hint },
  judgeError,
  mend: { ...mend, ...boards.mend },
  note: { ...note, ...boards.note },
  optionHelp,
  output,
  page: { ...page, ...boards.page },
  pasted,
  problemError,
  reading,
  reason,
  report: { ...report, ...boards.report },
  runError,
  scope: { ...scope, ...boards.scope },
  sampleResult,
  specError,
  solution: boards.solution,
  step: boards.step,
  test: { ...test, ...boards.test },
  tried: { ...tried, ...boards.tried },
  usage,
  variant: boards.variant,
  verdictKey,
  verdictName,
};
