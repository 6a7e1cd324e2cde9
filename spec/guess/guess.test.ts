import { expect, test } from "vitest";
import { problemOf, SPECS } from "../../tests/support/specs.ts";
import { guessSpec } from "./guess.ts";
import { cluesFromSource } from "./source-clues.ts";

/** The left-hand sides of a spec's lines. */
const shapeOf = (texts, source?) =>
  guessSpec(texts, undefined, source && cluesFromSource(source))
    ?.narrow.text.trimEnd()
    .split("\n")
    .map((line) => line.replace(/(?<=\S) {2}.*/, "").trim())
    .join(" / ");

test.each([
  [["3\n5 1 4\n", "2\n7 7\n"], "n / a[1..n]"],
  [["3 2\n5 1 4\n1 2\n2 3\n", "2 3\n7 7\n1 1\n1 2\n2 2\n"], "n m / a[1..n] / repeat m / x y"],
  [["2\n3\n1 2 3\n1\n9\n"], "n / repeat n / m / a[1..m]"],
  [["2 3\n.#.\n##.\n", "3 1\n#\n.\n.\n"], "n m / s[1..n][1..m]"],
  [["3\n2 7 8\n0\n1 4\n"], "n / repeat n / m a[1..m]"],
  [["4\nadd 5\nask\nadd 7\nask\n"], 'n / repeat n / one of / "add" x / "ask"'],
  [["2\n4 5\n3\n1 1 1\n1\n8\n0\n"], "repeat until 0 / n / a[1..n]"],
  [["1 2\n3 4\n5 6\n", "7 8\n"], "repeat until end / x y"],
  [["3\n7\n3 8\n8 1 0\n", "2\n1\n4 4\n"], "n / repeat r in 1..n / a[1..r]"],
  [["1 2\n", "1\n\n2 3 4\n5\n"], undefined],
])("the shape of %j is %s", (texts, shape) => {
  expect(shapeOf(texts)).toBe(shape);
});

test.each([
  ['int main() { scanf("%d %d %d", &w, &h, &d); }', "2 5 9\n", "w h d"],
  ["int main() { cin >> len; for (int i = 0; i < len; i++) cin >> v[i]; }", "2 5 9\n", "len v[1..len]"],
  ['int main() { while (scanf("%d%d", &a, &b) != EOF) go(); }', "1 2\n3 4\n", "repeat until end / a b"],
  // That the reference would take more cases does not mean that the judge has them.
  ['int main() { while (scanf("%d%d", &a, &b) != EOF) go(); }', "1 2\n", "a b"],
  [
    "void one() { cin >> p >> q; }\nint main() { cin >> t; while (t--) one(); }",
    "2\n1 2\n3 4\n",
    "t / repeat t cases / p q",
  ],
  [
    "n, k = map(int, input().split())\nfor _ in range(k):\n    u, w = map(int, input().split())\n",
    "2 2\n1 2\n2 1\n",
    "n k / repeat k / u w",
  ],
])("a reference that has %s reads %j as %s", (source, text, shape) => {
  expect(shapeOf([text], source)).toBe(shape);
});

test("with only samples, values stay near theirs, and an input of the user's own may go further", () => {
  const { narrow, wide } = guessSpec(["3\n5 -1 40\n", "2\n7 7\n"]);
  expect([narrow.narrow, wide.narrow]).toEqual([
    ["1 <= n <= 3", "-40 <= a[i] <= 40"],
    ["1 <= n <= 10^7", "-10^18 <= a[i] <= 10^18"],
  ]);
});

test.each(["counted", "sentinel", "characters", "dependent", "reals", "graphs"])(
  "what is guessed from inputs of the spec %s reads them",
  (name) => {
    const problem = problemOf(SPECS[name]);
    const texts = [1, 2, 3].map((seed) => Buffer.from(problem.print(problem.source.any(seed, false))).toString());
    const guessed = problemOf(guessSpec(texts).narrow.text);
    expect(texts.map((input) => guessed.parse([input], "it").length > 0)).toEqual([true, true, true]);
  },
);
