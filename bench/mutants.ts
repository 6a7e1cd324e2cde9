// Applies the edits of `fix` to right programs. A mutant that passes a default `check` and fails a longer one shows a
// gap in the generators. The argument is how many survivors of each program get both searches.

import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { inputFrom } from "../generators/boards/recipe.ts";
import { Judge } from "../harness/judge/judge.ts";
import { Builds } from "../harness/mend/builds.ts";
import { allChanges, applied, type Edit } from "../harness/mend/edits/edit.ts";
import { runOnce } from "../harness/mend/run-once.ts";
import { canSwitch } from "../harness/mend/schema.ts";
import { grammarOf } from "../harness/mend/scope.ts";
import { NO_LIMIT, switchFor } from "../harness/mend/steps.ts";
import { readCode } from "../harness/mend/syntax/code.ts";
import { batchOf } from "../harness/model/batch.ts";
import { spread } from "../harness/model/input.ts";
import { DEFAULT_SETTINGS } from "../harness/model/settings.ts";
import type { Solver } from "../harness/model/solver.ts";
import { packageFile } from "../harness/package-files.ts";
import { findSubmissions } from "../harness/run/submissions.ts";
import { Session } from "../harness/session/session.ts";
import { editsOf } from "../problems/lianliankan/mend/mutators.ts";
import { lianliankan } from "../problems/lianliankan/problem.ts";
import { HDU_RULES } from "../problems/lianliankan/puzzle/rules.ts";
import { mixedStage, smallStages } from "../problems/lianliankan/search/stages.ts";
import { inEnglish } from "../words/phrase.ts";
import { defaultSearch, longSearch } from "./long-search.ts";
import { machine, SCRATCH, timedReport } from "./measure.ts";

const PROGRAMS = [
  "bench/programs/right/pruned-dfs.cpp",
  "bench/programs/right/map-memo.cpp",
  "bench/programs/right/getline-stringstream.cpp",
  "bench/programs/right/corner-scan.c",
  "bench/programs/right/queue-by-direction.cpp",
  "cpp-reference/reference.cpp",
];
const UNDONE = 2;
const SECONDS = 0.5;

const plan = { ...DEFAULT_SETTINGS, rules: HDU_RULES };
const firstBatches = [...smallStages(plan), mixedStage(plan, 2)]
  .flatMap(({ work }) => [...work])
  .map((piece) => batchOf(lianliankan(), "type" in piece ? inputFrom(piece, HDU_RULES) : piece));

/** The first inputs of a default `check` sort most mutants, at a small part of its cost. */
async function fateOf(session: Session, solver: Solver): Promise<"wrong" | "slow" | "survives"> {
  for (const batch of firstBatches) {
    const { trouble, wrong } = await runOnce(new Judge(solver, session), batch, SECONDS);
    if (trouble || wrong.length > 0) return trouble === "timeout" ? "slow" : "wrong";
  }
  return "survives";
}

async function measure(path: string, searched: number): Promise<void> {
  const session = new Session(lianliankan(), DEFAULT_SETTINGS);
  const [submission] = await findSubmissions([path], [], session);
  const [source, grammar] = [submission.source?.(), grammarOf(submission)];
  if (!source || !grammar) throw new Error(`${path} cannot be edited`);
  const [code, builds] = [await readCode(source.text, grammar), new Builds(source)];
  const edits = editsOf(code, "plain").filter((edit) => edit.cost <= 3 && canSwitch(code, edit));
  const mutants = [...(await builds.together(code, edits, "usual")).mutants];
  const fates = await Promise.all(
    mutants.map(([, { build, number = 0 }]) => fateOf(session, build.solver(switchFor(number, NO_LIMIT)))),
  );
  await builds.removeAll();
  await session.close();

  const withFate = (fate: string): Edit[] => mutants.filter((_, at) => fates[at] === fate).map(([edit]) => edit);
  const written = (edit: Edit): string => {
    const file = join(SCRATCH, basename(path));
    writeFileSync(file, applied(code.text, allChanges(edit)));
    return file;
  };
  console.log(
    `${basename(path)}: ${["wrong", "slow", "survives"].map((fate) => `${withFate(fate).length} ${fate}`).join(", ")}`,
  );
  for (const edit of spread(withFate("survives"), searched)) {
    const found = await defaultSearch(written(edit));
    const missed = found ? undefined : await longSearch(written(edit));
    console.log(
      `  ${found ? `found: ${found}` : missed ? `GAP: ${missed}` : "passes both"}\t${edit.lines}\t${inEnglish(edit.what)}`,
    );
  }
  for (const edit of spread(withFate("wrong").slice(withFate("wrong").length >> 2), UNDONE)) {
    const { mend } = (await timedReport(["fix", written(edit)])).report.results[0];
    const isCured = mend?.patches.some(({ complete, slow }) => complete && !slow);
    console.log(
      `  fix: ${isCured ? "mended" : "not mended"}, named ${mend?.suspects.map(({ line }) => line)}\t${edit.lines}\t${inEnglish(edit.what)}`,
    );
  }
}

console.log(machine());
for (const path of PROGRAMS) await measure(packageFile(path), Number(process.argv[2] ?? Number.POSITIVE_INFINITY));
