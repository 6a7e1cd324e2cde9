// How judges lay out a problem's tests.

import type { TestNames } from "./test-names.ts";
import { stemOf } from "./test-names.ts";
import type { Files } from "./write-files.ts";

/** A test to export. Its input and answer are made only when they are written. */
export interface NamedTest {
  readonly name: string;
  /** Whether the statement shows it. */
  readonly isSample: boolean;
  input(): string;
  answer(): string;
}

export function testFiles(names: Required<TestNames>, test: Pick<NamedTest, "input" | "answer">): Files {
  return [
    [names.input, test.input],
    [names.answers, test.answer],
  ];
}

export function numbered(tests: readonly NamedTest[], answerExtension: string, stem: typeof stemOf): Files {
  return tests.flatMap((test, at) => {
    const path = stem(test.name, at + 1);
    return testFiles({ input: `${path}.in`, answers: `${path}.${answerExtension}` }, test);
  });
}

/** The layouts that hold nothing but tests. */
export const PLAIN_LAYOUTS = {
  oj: (tests: readonly NamedTest[]): Files => numbered(tests, "out", (name, number) => `test/${stemOf(name, number)}`),
  flat: (tests: readonly NamedTest[]): Files => numbered(tests, "out", (_name, number) => String(number)),
};

export function secretFiles(tests: readonly NamedTest[]): Files {
  return numbered(tests, "ans", (name, number) => `data/secret/${stemOf(name, number)}`);
}

/** The names that `secretFiles` gives a test, without the folder. */
export function secretNames<Test extends { name: string }>(test: Test, all: readonly Test[]): Required<TestNames> {
  const stem = stemOf(test.name, all.indexOf(test) + 1);
  return { input: `${stem}.in`, answers: `${stem}.ans` };
}

/** Hydro, as it is installed, judges no problem with more tests, or whose tests' time limits add up to more. */
const HYDRO = { tests: 100, ms: 60_000 };

/** How many tests Hydro accepts with this time limit for each. */
export function hydroRoom(seconds: number): number {
  return Math.max(1, Math.min(HYDRO.tests, Math.floor(HYDRO.ms / 1000 / seconds)));
}

/** Hydro's list of tests, which other judges ignore. Hydro copies a package's tests into the folder of this list. */
export function hydroConfig(tests: readonly Required<TestNames>[], seconds: number): Files[number] {
  const ms = Math.min(Math.round(1000 * seconds), Math.floor(HYDRO.ms / tests.length));
  const list = tests.map(({ input, answers }) => `      - { input: ${input}, output: ${answers} }\n`);
  return [
    "testdata/config.yaml",
    () => `subtasks:\n  - score: 100\n    type: min\n    time: ${ms}ms\n    cases:\n${list.join("")}`,
  ];
}
