// Describes a failure on a declared problem, from what the run showed and with no further experiment.

import type { Outcome } from "../../harness/judge/outcome.ts";
import { isCostly, tokensOf } from "../../harness/judge/outcome.ts";
import type { Finding } from "../../harness/model/report.ts";
import { LONGEST_TOKEN } from "../../harness/search/finding.ts";
import type { Case, Spec } from "../../spec/spec.ts";
import type { Text } from "../../words/phrase.ts";
import { phrase } from "../../words/phrase.ts";
import { clip } from "../../words/wording.ts";
import { firstDifference } from "./outputs.ts";

const LONGEST_WORD = 40;
/** In characters: how much more of the program's output is kept than the reference printed. */
const EXTRA_OUTPUT = 1000;

function wordsOf(
  spec: Spec,
  { run, expected: output }: Outcome<Case>,
): { actual: string[]; expected: string[]; at: number } {
  const [actual, expected] = [tokensOf(run), tokensOf({ output })];
  return { actual, expected, at: firstDifference(spec, actual, expected) };
}

export function mistakeIn(spec: Spec, failure: Outcome<Case>, reference: Text | undefined): Text {
  const { actual, expected, at } = wordsOf(spec, failure);
  const [got, wanted] = [actual, expected].map((words) => JSON.stringify(clip(words[at] ?? "", LONGEST_WORD)));
  const truth = reference ?? phrase.declared.rightOutput;
  if (at >= actual.length) return phrase.declared.endsEarly(actual.length, truth, wanted);
  if (at >= expected.length) return phrase.declared.goesOn(got, truth);
  return phrase.declared.differs(got, truth, wanted, expected.length > 1 ? at + 1 : null);
}

function hintFor(failure: Outcome<Case>): Text {
  const [{ hint, declared }, { run, batch }] = [phrase, failure];
  if (run.ignoredInput && run.ending === "finished") return hint.ignoredInput;
  switch (run.ending) {
    case "timeout":
      return batch.isHeavy ? declared.tooSlow : declared.hangs;
    case "memory":
      return batch.isHeavy ? declared.tooLarge : hint.memory;
    case "flood":
      return declared.flood;
    case "finished":
      return batch.cases > 1 ? declared.earlierCase : declared.wrongAnswer;
    default:
      return run.place ? hint.namedLine : hint.crash;
  }
}

export function describe(failure: Outcome<Case>): Pick<Finding, "hint"> & Partial<Finding> {
  const [expected, actual] = [failure.expected, failure.run.output].map((output) => Buffer.from(output).toString());
  return {
    hint: hintFor(failure),
    printed: expected === "" ? undefined : { expected, actual: clip(actual, expected.length + EXTRA_OUTPUT) },
    ...(failure.batch.input()[0].isRaw && !isCostly(failure) && { facts: [phrase.declared.unshaped], caveats: 1 }),
  };
}

export function pinpoint(spec: Spec, failure: Outcome<Case>): { position: number; expected: string; actual?: string } {
  const { actual, expected, at } = wordsOf(spec, failure);
  return {
    position: failure.wrong[0] ?? failure.batch.cases - 1,
    expected: clip(expected[at] ?? "", LONGEST_TOKEN),
    actual: actual[at],
  };
}
