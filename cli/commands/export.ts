import { basename, resolve } from "node:path";
import { answered, nothingButSamples } from "../../harness/commands/answered.ts";
import type { Session } from "../../harness/session/session.ts";
import { ARCHIVE } from "../../harness/store/archive.ts";
import { staleFiles } from "../../harness/store/earlier-export.ts";
import { liesIn } from "../../harness/store/folder.ts";
import { PLAIN_LAYOUTS } from "../../harness/store/judge-layouts.ts";
import { Ledger } from "../../harness/store/ledger.ts";
import type { TestCase } from "../../harness/store/test-case.ts";
import { namedTest, suiteWith } from "../../harness/store/test-case.ts";
import type { Files } from "../../harness/store/write-files.ts";
import { writeFiles } from "../../harness/store/write-files.ts";
import { icpcFiles as declaredPackage } from "../../problems/declared/package/icpc.ts";
import type { Puzzle } from "../../problems/lianliankan/puzzle/board.ts";
import { rulesIn } from "../../problems/lianliankan/puzzle/rules.ts";
import { recognitionIn } from "../../problems/lianliankan/test-data/earlier-export.ts";
import { icpcFiles as puzzlePackage } from "../../problems/lianliankan/test-data/export.ts";
import { oneLine } from "../../reports/plain-text.ts";
import { UserError } from "../../text/user-error.ts";
import { phrase } from "../../words/phrase.ts";
import { EXIT } from "../exit-status.ts";
import { inSessions } from "../judging.ts";
import { say } from "../language.ts";
import { corpusOf, mustRun } from "../open-session.ts";
import type { Options } from "../options.ts";
import { problemPathOf } from "../options.ts";
import { print } from "../streams.ts";

const { usage } = phrase;

interface ExportOptions extends Options {
  format?: "icpc" | keyof typeof PLAIN_LAYOUTS;
  force?: boolean;
}

/** The tests of the suite and the corpus that have a verified answer. */
async function testsFor(session: Session, target: string, options: Options): Promise<readonly TestCase[]> {
  const corpus = await corpusOf(options, session);
  if (corpus?.contains(target)) throw new UserError(usage.exportElsewhere(usage.inCorpus(target)));
  const suite = await suiteWith(session, corpus?.load());
  const { tests } = await mustRun({ name: phrase.grade.reference }, () => answered(session, suite));
  if (tests.some(({ group, isFromCorpus }) => group !== undefined || isFromCorpus)) return tests;
  throw nothingButSamples(session, "export");
}

export function run([target]: string[], options: ExportOptions): Promise<number> {
  const { format = "icpc", force = false } = options;
  return inSessions([], { ...options, opening: { isWhole: true, leftOut: [target] } }, async (session, { opened }) => {
    const { problem, notes } = session;
    if (
      opened &&
      liesIn(opened.reading.files.folder, target) &&
      !ARCHIVE.test(target) &&
      opened.reading.files.names.length > 0
    )
      throw new UserError(usage.exportElsewhere(usage.holdsProblem(target)));
    if (resolve(target) === resolve(problemPathOf(options) ?? "") && opened)
      throw new UserError(usage.exportElsewhere(usage.isInput(target)));
    const cases = await testsFor(session, target, options);
    if (!session.settings.large) notes.add(phrase.note.noLargeCases);
    const tests = cases.map((test) =>
      namedTest(problem, test, !test.isFromCorpus && (!test.group || test.isHidden === false)),
    );
    const made =
      format !== "icpc"
        ? PLAIN_LAYOUTS[format](tests)
        : opened
          ? await declaredPackage(session, opened, tests)
          : puzzlePackage(cases as TestCase<Puzzle>[], rulesIn(problem));
    const ledger = new Ledger();
    const files = made.map(([path, make]): Files[number] => [
      path,
      () => {
        const content = make();
        ledger.add(path, content);
        return content;
      },
    ]);
    const stale = staleFiles(target, files, ledger, opened ? undefined : recognitionIn(target, rulesIn(problem)));
    await writeFiles(target, files, { force, stale, signal: session.signal });
    if (format === "icpc" && !/^[a-z0-9]+$/.test(basename(resolve(target)).replace(ARCHIVE, "")))
      notes.add(phrase.command.packageName);
    const lines = [phrase.command.exported(cases.length, target, format), ...notes];
    await print(lines.map((line) => `${oneLine(say(line))}\n`).join(""));
    return EXIT.clean;
  });
}
