import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { digest } from "../../harness/digest.ts";
import { spread } from "../../harness/model/input.ts";
import { DEFAULT_SETTINGS } from "../../harness/model/settings.ts";
import { Session } from "../../harness/session/session.ts";
import { problemOf, SPECS } from "../../tests/support/specs.ts";

const suiteOf = async (problem, seed = DEFAULT_SETTINGS.seed) =>
  (await problem.suite(new Session(problem, { ...DEFAULT_SETTINGS, large: false, seed }))).tests;
const textOf = (problem, input) => Buffer.from(problem.print(input)).toString();

function expectValid(problem, input) {
  const text = textOf(problem, input);
  expect([text, problem.validate([text]).departures]).toEqual([text, []]);
  expect(problem.parse([text], "it")).toEqual(input);
}

describe.each(Object.entries(SPECS))("for the spec %s", (_name, text) => {
  const problem = problemOf(text);

  test("whatever is generated is valid, and reads back the same", async () => {
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 0, max: 19 }), (seed, turn) =>
        expectValid(problem, problem.source.any(seed, turn === 19)),
      ),
      { numRuns: 40 },
    );
    for (const { input } of spread(await suiteOf(problem), 8)) expectValid(problem, input);
    for (const one of spread(problem.source.tiny, 30)) expectValid(problem, [one]);
  });

  test("every shape can be drawn, and is valid", () => {
    for (const shape of problem.source.shapes)
      expectValid(problem, problem.source.draw("", { length: 11, isFull: true, shape }, 1));
  });

  test("whatever a shrink may try is valid, and some of it is smaller", () => {
    const input = problem.source.draw("shrunk", { length: 3, isFull: true }, 2);
    const around = problem.neighbourhood(input[0], 0);
    const moves = around ? [...around.down(input[0]), ...around.sideways(input[0])].map((one) => [one]) : [];
    const tried = [...[...problem.passes(() => input)].flatMap((pass) => [...pass(input)]), ...moves].filter(
      problem.isValid,
    );
    for (const candidate of spread(tried, 100)) expectValid(problem, candidate);
    expect(tried.some((candidate) => problem.compare(candidate, input) < 0)).toBe(true);
  });
});

test("a full-size case reaches its bounds", () => {
  const { source } = problemOf("n  1 <= n <= 2*10^5\na[n]  |a[i]| <= 10^18");
  const [{ values }] = source.draw("", { length: source.larger.at(-1).length, isFull: true, shape: "greatest" }, 1);
  expect([values[0], new Set(values[1].items)]).toEqual([200_000, new Set([10n ** 18n])]);
});

test("a spec that allows no input is refused", async () => {
  await expect(suiteOf(problemOf("n  1 <= n <= 9, n > 9"))).rejects.toThrow(
    "no valid input could be made. The conditions on n, from line 1",
  );
});

test("the seed fixes the tests that are made", async () => {
  const problem = problemOf("n  1 <= n <= 50\na[1..n]  1 <= a[i] <= 10^9");
  const ids = async (seed) => (await suiteOf(problem, seed)).map(({ id }) => id);
  expect(await ids(7)).toEqual(await ids(7));
  expect(await ids(7)).not.toEqual(await ids(8));
});

test("the suite's ids, which baselines store, stay as they are", async () => {
  const suites = await Promise.all(Object.values(SPECS).map((text) => suiteOf(problemOf(text))));
  const ids = suites.flat().flatMap(({ id, name }) => (/^(?:sample|length)-/.test(name) ? id : []));
  expect(digest(...ids).slice(0, 16)).toMatchInlineSnapshot(`"47ce82363f521c4c"`);
});

test("each side of a grid reaches its bound, although their product is bounded too", () => {
  const { source } = problemOf("n m  1 <= n, m <= 10^5, n * m <= 10^5\ng[n][m]  0 <= g[i][j] <= 1");
  expect(
    source
      .lopsided(true)
      .slice(0, 2)
      .map((scale) => source.draw("", scale, 1)[0].values.slice(0, 2)),
  ).toEqual([
    [100_000, 1],
    [1, 100_000],
  ]);
});

const drawn = (spec, scale) =>
  problemOf(spec)
    .source.draw("", { isFull: true, ...scale }, 1)[0]
    .text.trim()
    .split("\n");
const numbers = (line) => line.split(" ").map(Number);

test("the tiny inputs come in order, and none is missing", () => {
  const { tiny } = problemOf("n  1 <= n <= 3\np[n]  a permutation of 1..n").source;
  expect(tiny.map(({ text }) => text.split("\n")[1])).toEqual([
    "1",
    "1 2",
    "2 1",
    "1 2 3",
    "1 3 2",
    "2 1 3",
    "2 3 1",
    "3 1 2",
    "3 2 1",
  ]);
  const trees = problemOf("n  n = 5\np[2..n]  a tree on 1..n").source.tiny;
  expect(trees.length).toBe(5 ** 3);
});

test.each([
  ["greatest", ["1 2", "2 3", "3 4"]],
  ["least", ["1 2", "1 3", "1 4"]],
  ["peak", ["1 2", "1 3", "2 4"]],
])("a tree of the shape %s has the edges %j", (shape, edges) => {
  expect(drawn("n  1 <= n <= 4\nrepeat n-1\n  u v  a tree on 1..n", { length: 3, shape }).slice(1)).toEqual(edges);
});

test("a complete graph is reached", () => {
  const spec = "n m  1 <= n <= 60, 0 <= m <= 10^5\nrepeat m\n  u v  a simple connected graph on 1..n";
  expect(drawn(spec, { length: 10 ** 5 })[0]).toBe(`60 ${(60 * 59) / 2}`);
});

test("a sorted list is spread over its range, however the spec says so", () => {
  for (const order of ["increasing", "a[i-1] < a[i]"]) {
    const list = numbers(drawn(`a[1000]  1 <= a[i] <= 10^6, ${order}`, { length: 0, shape: "rising" })[0]);
    expect(Math.round(list[500] / 10 ** 5)).toBe(5);
  }
});

test("the shape against a quicksort's middle pivot makes it quadratic", () => {
  const comparisons = (list) => {
    let count = 0;
    for (const ranges = [[0, list.length - 1]]; ranges.length > 0; ) {
      const [low, high] = ranges.pop();
      const pivot = list[(low + high) >> 1];
      let [left, right] = [low, high];
      while (left <= right) {
        while (list[left] < pivot) left++;
        while (list[right] > pivot) right--;
        if (left <= right) [list[left], list[right], left, right] = [list[right], list[left], left + 1, right - 1];
      }
      count += high - low;
      ranges.push(
        ...[
          [low, right],
          [left, high],
        ].filter(([from, to]) => from < to),
      );
    }
    return count;
  };
  const list = (shape) => numbers(drawn("a[2000]  1 <= a[i] <= 10^9", { length: 0, shape })[0]);
  expect(comparisons(list("middlePivot"))).toBeGreaterThan(10 ** 6);
});

test("special values include the bounds, primes, powers and the program's own numbers", () => {
  const { source } = problemOf("repeat until end\n  x  1 <= x <= 10^18");
  const seen = new Set(source.draw("", { length: 0, literals: [424_242] }, 4000).map(({ text }) => text.trim()));
  const wanted = [
    10n ** 18n,
    10n ** 18n - 1n,
    999_999_999_999_999_989n,
    2 ** 31,
    2n ** 53n + 1n,
    46_341,
    424_242,
    424_243,
  ];
  expect(wanted.filter((value) => !seen.has(String(value)))).toEqual([]);
});
