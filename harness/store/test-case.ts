import type { Phrase, Text } from "../../words/phrase.ts";
import type { Answer, Input } from "../model/input.ts";
import type { Group } from "../model/report.ts";
import type { Problem } from "../problem.ts";
import type { Session } from "../session/session.ts";
import type { NamedTest } from "./judge-layouts.ts";

/** One fixed test. */
export interface TestCase<Case = unknown> {
  /** A digest of the content and the rules, so renaming a test does not change it. */
  readonly id: string;
  readonly name: string;
  readonly input: Input<Case>;
  /** Its answer, if it came with one. */
  readonly answer?: Answer;
  /** What it tries, where its input alone would not say. */
  readonly tries?: Text;
  /** The group in which it earns points, if it is part of the suite. */
  readonly group?: string;
  /**
   * For a test that came with the problem: its path from the problem's folder. Such a test is run whole, as on a judge.
   */
  readonly file?: string;
  /** Whether it is hidden from students. */
  readonly isHidden?: boolean;
  readonly isFromCorpus?: boolean;
  /** Whether `--no-large` leaves it out. */
  readonly large: boolean;
}

/** A problem's fixed tests, and what they are worth unless a teacher says otherwise. A group may have no tests. */
export interface Suite<Case = unknown> {
  readonly tests: readonly TestCase<Case>[];
  readonly groups: readonly Group[];
  /** Why passing these tests does not show a program to be right, such as when they are only the samples. */
  readonly gap?: Phrase;
}

export function withoutRepeats<Case>(cases: readonly TestCase<Case>[]): TestCase<Case>[] {
  const ids = new Set<string>();
  return cases.filter(({ id }) => !ids.has(id) && ids.add(id));
}

/** The problem's suite and then the corpus, with the large cases of both last. */
export async function suiteWith<Case>(
  session: Session<Case>,
  corpus: readonly TestCase<Case>[] = [],
): Promise<Suite<Case>> {
  const suite = await session.problem.suite(session);
  const tests = withoutRepeats([...suite.tests, ...corpus]).sort((a, b) => Number(a.large) - Number(b.large));
  return { ...suite, tests };
}

/** A test in the form in which it is exported, with each line ending in LF. */
export function namedTest<Case>(
  problem: Problem<Case>,
  test: Pick<TestCase<Case>, "name" | "input" | "answer">,
  isSample = false,
): NamedTest {
  const { name, input, answer = problem.answer?.(input) ?? new Uint8Array() } = test;
  return {
    name,
    isSample,
    input: () => Buffer.from(problem.print(input)).toString(),
    answer: () => problem.printAnswer(answer),
  };
}
