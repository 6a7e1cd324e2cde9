import type { Phrase, Text } from "../../words/phrase.ts";
import type { Answer, Input } from "../model/input.ts";
import type { Group } from "../model/report.ts";
import type { Problem } from "../problem.ts";
import type { Session } from "../session/session.ts";
import type { NamedTest } from "./judge-layouts.ts";

/** One fixed test. */
export interface TestCase<Case = unknown> {
  /** Comes from the content and the rules, so it outlasts any renaming. */
  readonly id: string;
  readonly name: string;
  readonly input: Input<Case>;
  /** Its answer, if it came with one. */
  readonly answer?: Answer;
  /** What it tries, where its input alone would not say. */
  readonly tries?: Text;
  /** The group in which it earns points, if it is part of the suite. */
  readonly group?: string;
  /** Given for one of the problem's own files: its path from the problem's folder. A judge would run it whole. */
  readonly file?: string;
  /** Whether students are not to see it. */
  readonly isHidden?: boolean;
  readonly isFromCorpus?: boolean;
  /** Whether `--no-large` leaves it out. */
  readonly large: boolean;
}

/** A problem's fixed tests, and what they are worth unless a teacher says otherwise. A group may have no tests. */
export interface Suite<Case = unknown> {
  readonly tests: readonly TestCase<Case>[];
  readonly groups: readonly Group[];
  /** Why passing the tests is no pass, if it is not. */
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

/** A test with an answer, as text that ends each line in LF. */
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
