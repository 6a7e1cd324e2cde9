import { statSync } from "node:fs";
import { replacedAt, writeWhole } from "../../harness/store/write-whole.ts";
import { withProblemFiles } from "../../problems/declared/reading.ts";
import { manyLines, oneLine } from "../../reports/plain-text.ts";
import { savedGuess } from "../../spec/guess/saved.ts";
import { UserError } from "../../text/user-error.ts";
import { phrase } from "../../words/phrase.ts";
import { EXIT } from "../exit-status.ts";
import { words } from "../language.ts";
import type { Options } from "../options.ts";
import { problemPathOf } from "../options.ts";
import { complain, print } from "../streams.ts";

interface SpecOptions extends Options {
  output?: string;
  force?: boolean;
}

/** A sample of more characters than this stays in its own file. */
const LONGEST_SAMPLE = 20_000;
const MOST_SAMPLES = 8;
/** The skeleton's lines are comments, so that no program is judged by it before it is filled in. */
const SKELETON = "# n                  1 <= n <= 100\n# a[1..n]            1 <= a[i] <= 100\n";

function requireRoom(output: string, source: string, force: boolean): void {
  const [replaced, read] = [replacedAt(output), statSync(source, { bigint: true, throwIfNoEntry: false })];
  if (replaced && replaced.ino === read?.ino && replaced.dev === read.dev)
    throw new UserError(phrase.usage.isInput(output));
  if (replaced && !force) throw new UserError(phrase.usage.exists(output));
}

export async function run([given]: string[], options: SpecOptions): Promise<number> {
  const [path, { output, force = false }] = [given ?? problemPathOf(options), options];
  if (path === undefined) throw new UserError(phrase.usage.noStatement);
  if (output !== undefined) requireRoom(output, path, force);
  const says = words.declared;
  return withProblemFiles(
    path,
    { given: { reference: options.against } },
    async ({ description: { text, spec, doubts }, tests, guessFailure }) => {
      const samples = tests
        .filter(({ input, output: answer }) => (input + answer).length <= LONGEST_SAMPLE)
        .slice(0, MOST_SAMPLES);
      const captions = {
        mark: says.guessMark,
        promises: says.promisesCaption,
        unread: says.unreadCaption,
        narrow: says.narrowCaption,
      };
      const body = guessFailure ? `${text}\n# ${says.skeleton}\n${SKELETON}` : text;
      const whole = doubts && !spec.isGuess ? savedGuess(body, doubts, samples, captions) : text;
      if (output === undefined) await print(manyLines(whole));
      else await writeWhole(output, whole);
      if (guessFailure) complain(guessFailure);
      if (output !== undefined)
        process.stderr.write(`${oneLine((guessFailure ? says.savedSkeleton : says.savedGuess)(output))}\n`);
      return guessFailure ? EXIT.notJudged : EXIT.clean;
    },
  );
}
