// What a program earns. docs/teachers.md states these rules in words.

import type { Judgement } from "../judge/judgement.ts";
import { batchOf } from "../model/batch.ts";
import type { Grade, Group, GroupScore, Result } from "../model/report.ts";
import type { Problem } from "../problem.ts";
import type { Suite, TestCase } from "../store/test-case.ts";

/** The largest share that a test earns if any answer in it is wrong. */
const MOST_FOR_A_FAILED_TEST = 0.8;
/** An answer is common if at least this share of a group's queries have it. */
const COMMON_SHARE = 0.1;
/** An answer may follow a few words such as "Case #1:". */
const LONGEST_ANSWER = { words: 4, bytes: 64 };

/** For each right answer, such as YES, how many queries have it. A long answer counts under "". */
type Counts = Map<string, number>;

/** For a failed test: the queries that were answered rightly, and all those that were judged. */
export interface Credit {
  readonly right: Counts;
  readonly judged: Counts;
}

function sum(numbers: Iterable<number>): number {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}

function increment(counts: Counts, answer: string, by = 1): void {
  counts.set(answer, (counts.get(answer) ?? 0) + by);
}

function sumWithout(answer: string | undefined, counts: Counts): number {
  return sum(counts.values()) - ((answer !== undefined && counts.get(answer)) || 0);
}

/** Rounds down to a tenth of a point. */
function tenths(points: number): number {
  return Math.floor(10 * points + 1e-6) / 10;
}

/** The groups that have no tests give their points to the others, in proportion. */
export function scaledGroups({ groups, tests }: Suite): Group[] {
  const weights = groups.map(({ name, points }) => (tests.some(({ group }) => group === name) ? points : 0));
  const scale = sum(groups.map(({ points }) => points)) / (sum(weights) || 1);
  const upTo = (end: number): number => Math.round(10 * scale * sum(weights.slice(0, end)));
  return groups.map((group, at) => ({ ...group, points: (upTo(at + 1) - upTo(at)) / 10 }));
}

/** Scores programs on one suite. */
export class Scorer {
  readonly groups: Group[];
  /** By the ids of the tests: the right answer to each query, and their counts. */
  private readonly answers = new Map<string, { each: readonly string[]; counts: Counts }>();

  constructor(
    private readonly problem: Problem,
    private readonly suite: Suite,
  ) {
    this.groups = scaledGroups(suite);
  }

  creditFor(test: TestCase, { parts }: Judgement): Credit {
    const { each } = this.answersOf(test);
    const credit: Credit = { right: new Map(), judged: new Map() };
    let before = 0;
    for (const { batch, trouble, wrong, compared } of parts) {
      // A run that crashed or timed out has no answers to compare, and counts as one wrong answer.
      if (trouble) increment(credit.judged, each[before] ?? "");
      const isWrong = new Set(wrong);
      for (let at = 0; !trouble && at < compared; at++) {
        increment(credit.judged, each[before + at]);
        if (!isWrong.has(at)) increment(credit.right, each[before + at]);
      }
      before += batch.queries;
    }
    return credit;
  }

  /** `credits` are by the ids of the tests that failed. */
  scoreOf(result: Result, credits: ReadonlyMap<string, Credit>): Pick<Grade, "score" | "groups"> {
    const { failedCases, uncheckedCases = [] } = result;
    if (!failedCases) return { score: null, groups: [] };
    const scoreIn = ({ name, points, rule }: Group): GroupScore => {
      const tests = this.suite.tests.filter(({ group }) => group === name);
      const failed = tests.filter(({ id }) => failedCases[id]).length;
      const open = tests.filter(({ id }) => uncheckedCases.includes(id)).length;
      const status = failed > 0 ? "failed" : open > 0 ? "unchecked" : "passed";
      const shareWith = (unchecked: readonly string[]): number => {
        const lost = tests.filter(({ id }) => failedCases[id] || unchecked.includes(id)).length;
        if (rule === "share") return this.shareOf(tests, { failedCases, uncheckedCases: [...unchecked] }, credits);
        return rule === "all" ? Number(lost === 0) : 1 - lost / tests.length;
      };
      const [earned, possible] = [uncheckedCases, []].map((unchecked) => tenths(points * shareWith(unchecked)));
      return { name, points, status, earned, unchecked: tenths(possible - earned) };
    };
    const groups = this.groups.filter(({ points }) => points > 0).map(scoreIn);
    return { score: tenths(sum(groups.map(({ earned }) => earned))), groups };
  }

  /**
   * The lowest share earned when the queries with any one common answer are ignored, so that a constant answer earns
   * nothing.
   */
  private shareOf(
    tests: readonly TestCase[],
    result: Pick<Result, "failedCases" | "uncheckedCases">,
    credits: ReadonlyMap<string, Credit>,
  ): number {
    const weights: Counts = new Map();
    for (const { each, counts } of tests.map((test) => this.answersOf(test)))
      for (const [answer, queries] of counts) increment(weights, answer, queries / each.length / tests.length);
    const common = [...weights].filter(([answer, weight]) => answer !== "" && weight >= COMMON_SHARE);
    const earnedIn = ({ id }: TestCase, ignored: string | undefined): number => {
      const credit = credits.get(id);
      if (!credit) return Number(!result.failedCases?.[id] && !result.uncheckedCases?.includes(id));
      return (MOST_FOR_A_FAILED_TEST * sumWithout(ignored, credit.right)) / (sumWithout(ignored, credit.judged) || 1);
    };
    const shares = [undefined, ...common.map(([answer]) => answer)].map((ignored) => {
      const leftOf = (some: readonly TestCase[]): TestCase[] =>
        some.filter((test) => sumWithout(ignored, this.answersOf(test).counts) > 0);
      const own = leftOf(tests);
      if (own.length > 0) return sum(own.map((test) => earnedIn(test, ignored))) / own.length;
      // Every query of the group has the ignored answer, so the group counts only if the program gets a different
      // answer right elsewhere.
      const others = leftOf(this.suite.tests.filter(({ group }) => group !== undefined));
      return Number(others.length === 0 || others.some((test) => earnedIn(test, ignored) > 0));
    });
    return Math.min(...shares);
  }

  private answersOf({ id, input, answer }: TestCase): { each: readonly string[]; counts: Counts } {
    const known = this.answers.get(id);
    if (known) return known;
    const { queries, answer: right } = batchOf(this.problem, input, answer);
    const words = right && right.length <= LONGEST_ANSWER.bytes * queries ? this.problem.tokens(right) : [];
    const length = words.length / queries;
    const isShort = Number.isInteger(length) && length > 0 && length <= LONGEST_ANSWER.words;
    const each = Array.from({ length: queries }, (_, at) => (isShort ? words[(at + 1) * length - 1] : ""));
    const counts: Counts = new Map();
    for (const one of each) increment(counts, one);
    this.answers.set(id, { each, counts });
    return { each, counts };
  }
}
