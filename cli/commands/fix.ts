import { fix } from "../../harness/commands/fix.ts";
import { Ledger } from "../../harness/store/ledger.ts";
import { replacedAt, writeWhole } from "../../harness/store/write-whole.ts";
import { causeOf, UserError } from "../../text/user-error.ts";
import { phrase, type Text } from "../../words/phrase.ts";
import { EXIT } from "../exit-status.ts";
import { judging, repeater } from "../judging.ts";
import { corpusOf, onlyOne } from "../open-session.ts";
import type { Options } from "../options.ts";
import { MENDED_COPY } from "../outputs.ts";
import { savePatch } from "../patch-files.ts";
import { presenting } from "../presenter.ts";
import { complain } from "../streams.ts";

/** The user may have edited an earlier copy since the command began, above all under --watch. */
async function writeCopy(path: string, cure: Uint8Array): Promise<void> {
  const ledger = new Ledger();
  if (replacedAt(path)?.size && !ledger.holds(MENDED_COPY, path)) throw new UserError(phrase.usage.changedSince(path));
  ledger.add(MENDED_COPY, cure);
  await writeWhole(path, cure);
}

export function run(names: string[], options: Options & { output?: string }): Promise<number> {
  const { output } = options;
  return judging(names, options, async (session, submissions) => {
    const submission = onlyOne(submissions, "fix");
    const corpus = await corpusOf(options, session);
    const inputs = corpus?.load().map(({ input }) => input);
    const repeat = repeater("fix", { ...options, seed: session.settings.seed });
    let unwritten: Text | undefined;
    const status = await presenting(
      { problem: session.problem, options, solvers: 1, corpus, findings: "live", repeat },
      async (observer) => {
        const { report, copies = [] } = await fix(session, submission, { ...observer, corpus: inputs });
        const [patch] = report.results[0].mend?.patches ?? [];
        if (patch)
          await savePatch(options, submission.name, patch.diff, copies[0]).then(
            (files) => Object.assign(patch, files),
            (error: unknown) => report.notes.push(phrase.note.warning(causeOf(error))),
          );
        if (output === undefined) return report;
        const cure = patch?.complete && !patch.slow ? copies[0] : undefined;
        if (cure) unwritten = await writeCopy(output, cure).then(() => undefined, causeOf);
        if (!cure) report.notes.push(phrase.note.noMendedCopy(output));
        else if (!unwritten) report.notes.push(phrase.note.mendedCopy(output));
        return report;
      },
    );
    if (unwritten) complain(unwritten);
    return unwritten ? EXIT.notJudged : status;
  });
}
