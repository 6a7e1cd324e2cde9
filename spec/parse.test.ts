import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SPECS } from "../tests/support/specs.ts";
import { InputError } from "../text/input-error.ts";
import { UserError } from "../text/user-error.ts";
import { en } from "../words/en/catalogue.ts";
import { worded } from "../words/phrase.ts";
import { zh } from "../words/zh/catalogue.ts";
import { parseSpec } from "./parse.ts";
import { readCases } from "./read.ts";

const errorOf = (text, words = en) => {
  try {
    parseSpec(text, "p");
  } catch (error) {
    return error instanceof UserError ? worded(error.text, words).split("\n")[0] : `internal: ${error}`;
  }
};

const allows = (spec, input) => {
  try {
    return readCases(parseSpec(spec, "p"), input, "in").length > 0;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
};

test.each([
  ["n", "p:1:1: expected bounds for n, such as 1 <= n <= 100"],
  ["n  1 <= n", "p:1:1: expected an upper bound for n, such as 1 <= n <= 100"],
  ["n  1 <= m <= 5", 'p:1:9: expected a number or one of the names so far (n), but found "m"'],
  ["n  1 <= n <=", "p:1:13: expected a number or a name, but found the end of the line"],
  ["n  1 <= n <= 1,000", "p:1:16: expected a comparison, such as 1 <= n <= 100. Write large numbers without commas"],
  ["x  0 <= x <= 1 with 0 decimals", 'p:1:21: expected a count of decimals from 1 to 30, but found "0"'],
  [
    "x  0 <= x <= 9 with 1 decimal\na[x]  0 <= a <= 1",
    "p:2:3: expected a length in terms of earlier single whole numbers",
  ],
  ["n  1 <= n <= 9^9^9", "p:1:16: expected a whole number of at most a million digits, but this gives none"],
  ["n  1 <= n <= 5\na[1..n  0 <= a <= 1", 'p:2:9: expected "]", but found "0"'],
  ["n  1 <= n <= 5\nn  1 <= n <= 5", "p:2:1: expected a new name, but n is already the name of a value on line 1"],
  ["n  1 <= n <= 5\nrepeat n\nx  1 <= x <= 5", "p:2:9: expected the lines to repeat below this one, indented further"],
  [
    "repeat 2\n    x  1 <= x <= 5\n  y  1 <= y <= 5",
    "p:3:3: expected this line to be indented as far as the others of its block",
  ],
  [
    "repeat 2\n  x  1 <= x <= 5\ny  1 <= y <= x",
    'p:3:14: expected a number or one of the names so far (y), but found "x"',
  ],
  ["a[1..3]  0 <= a[i][j] <= 5", "p:1:15: expected a[i], as that is its shape"],
  ["n  1 <= n <= 5\nsum n <= 9", "p:2:1: expected a list, a repeat or many cases, as there is only one n to add up"],
  [
    "c  c in abc",
    'p:1:9: expected characters in quotes, such as ".#" or "a-z", or a choice such as {add, del}, but found "abc"',
  ],
  ["a[3]  0 <= a[i] < a[i+1] <= 5", "p:1:19: expected an earlier item, as in a[i-1] < a[i]"],
  ["a[3]  a[i-1] <= a[i] <= 5", "p:1:1: expected a lower bound for a, such as 1 <= a[i] <= 100"],
  [
    's[3] in "0-9", s[1] != 0',
    'p:1:1: expected characters only beside characters, as in s[1] != "0" or s[i] in "a-z", but found s[1] != 0',
  ],
  ['s t  s in "a b", |s| <= 9, 1 <= t <= 2', "p:1:1: expected text that may hold spaces to end its line"],
  ["n  1 <= n <= 5, distinct", "p:1:17: expected this condition on a list or in a repeat, but a case has only one n"],
  [
    "repeat 3\n  u  a tree on 1..4",
    'p:2:6: expected the two ends of an edge, as in "u v", or for a tree a list of parents',
  ],
  ["a[3]  0 <= a <= 9\nk  1 <= k <= 9\nsum a <= k", "p:3:10: expected a number that is known before the first a"],
  ['g[2][2] in ".#", exactly one "S"', 'p:1:30: expected one of the characters of g, after its "in", but found "S"'],
  [
    "one of\n  1 x  1 <= x <= 2\n  1",
    'p:3:3: expected a word with which no other of these lines begins, but found "1"',
  ],
  [
    "repeat until end\n  n  1 <= n <= 5\nsum n = 9",
    "p:3:1: expected only an upper bound on a sum over cases, as one case alone must be valid",
  ],
  [
    "x  0.5 <= x <= 2.5",
    'p:1:4: expected "with 2 decimals" or the like after these bounds, as x is otherwise a whole number',
  ],
  [
    "a[3]  1 <= a <= 9, min(a) = 1",
    'p:1:25: expected min of two or more values. Of a whole list, say "at least one 5" or the like beside its bounds',
  ],
  ["n  1 <= n <= 5\nsample input:\n3\nsample output:\n", "p:4:1: expected the sample output below this line"],
  ["time: 2\nn  1 <= n <= 5", 'p:1:7: expected a time, such as "2 s" or "500 ms", but found "2"'],
  [
    "format: 2\nwhatever it has",
    "p:1:9: this spec is of format 2, newer than this linkdiff reads (1). Upgrade linkdiff",
  ],
  ["n  1 <= n <= 5\nsample input:\n3", 'p:2:1: expected "sample output:" after this sample input'],
  ["", 'p:1:1: expected lines that describe the input, such as "n  1 <= n <= 100", before any sample'],
])("the mistake in %j gets its line, its column and what was expected", (text, message) => {
  expect(errorOf(text)).toBe(message);
  expect(errorOf(text, zh)).toMatch(/^p:\d+:\d+: (?!.*(?:expected|found|object)).*\p{sc=Han}/u);
});

test.each([
  ["n  1 <= m <= 5", "p:1:9: 这里应当是数或已有的变量名（n），但写的是“m”"],
  ["n  1 <= n <=", "p:1:13: 这里应当是数或变量名，但这一行已经结束了"],
])("the mistake in %j is told in Chinese", (text, message) => {
  expect(errorOf(text, zh)).toBe(message);
});

test.each(["[a-z]", "a..z", "A,C,G,T", "0, 1"])("the alphabet %j is not taken letter by letter", (alphabet) => {
  expect(errorOf(`s[3] in "${alphabet}"`)).toContain("expected just the characters");
});

test.each(["时间限制：1 s", "样例输入 1："])("the Chinese heading %j gets the list of keys", (line) => {
  expect(errorOf(`n  1 <= n <= 5\n${line}`)).toMatch(/^p:2:1: expected one of "format", .* before the colon/);
});

test("a damaged spec is read, or refused with a place", () => {
  const damage = fc.tuple(
    fc.constantFrom(...Object.values(SPECS)),
    fc.nat(200),
    fc.nat(12),
    fc.constantFrom(...'\n ,[]()|"0n<=-^:', ""),
  );
  const holds = ([text, at, length, put]) => {
    expect(errorOf(text.slice(0, at) + put + text.slice(at + length)) ?? "p:1:1: ").toMatch(/^p:\d+:\d+: /);
  };
  fc.assert(fc.property(damage, holds), { numRuns: 1500 });
});

test.each([
  ["n m  1 <= n, m <= 9", ["1 9", "9 1"], ["10 1", "1 0"]],
  ["l r  1 <= l < r <= 3", ["2 3"], ["3 3", "1 4"]],
  ["x  |x| <= 10^18", ["-1000000000000000000"], ["1000000000000000001"]],
  ["x  0 <= x < 2^64", ["18446744073709551615"], ["18446744073709551616"]],
  ["n m  1 <= n <= 5,\n  0 <= m <= n(n-1)/2", ["4 6"], ["4 7"]],
  ["n  2 <= n <= 2e5, n % 2 = 0", ["200000"], ["3"]],
  ["x y  0 <= x, y <= 1, x != y or x = 0 and y = 0", ["0 0", "0 1"], ["1 1"]],
  ["x y  1 <= x, y <= 2; x = 1 or y = 1; x != y", ["1 2"], ["1 1", "2 2"]],
  ["x y  0 <= x, y <= 9, x = 0 and y = 0 or x > 0 and y > 0", ["0 0", "1 1"], ["0 1"]],
  ["l r  1 <= l <= r <= 9\nx y  l <= x, y <= r", ["2 5 5 2"], ["2 5 6 2", "2 5 2 1"]],
  ["l r x  1 <= l, r, x <= 9, l <= r, x <= 5", ["3 9 1"], ["3 2 1", "3 9 6"]],
  ["n m (1 ≤ n ≤ 9, 2 ≤ m ≤ 3)", ["9 2"], ["9 4"]],
  ["x y  0 <= x, y <= 9, (x + y) * 2 <= 4", ["1 1"], ["1 2"]],
  ["a[3]  0 <= a[i] <= 9, a[i] <= a[3]", ["1 0 1"], ["2 0 1"]],
  ["sum k  1 <= sum, k <= 9", ["9 9"], ["10 1"]],
  ["p[2..4]  1 <= p[i] < i", ["1 2 3"], ["2 1 1"]],
  ["a[3]  0 <= a[i] <= 9, a[i-1] < a[i]", ["0 1 9"], ["1 1 2"]],
  ['s[1..2] in "a-c#"', ["a#"], ["ad", "a", "a b"]],
  ["t  1 <= t <= 9\nrepeat t\n  n  1 <= n <= 9\nsum n <= 10", ["2 9 1"], ["2 9 2", "0"]],
  ["repeat until -1\n  n  -5 <= n <= 5", ["3 -1", "3"], ["-1", "3 -1 3"]],
  ["x  -0.5 < x <= 1e-1 with 2 decimals", ["-0.49", "0.1", "0"], ["-0.5", "0.11", "0.001"]],
  ["n x  1 <= n <= 3, 0 <= x <= n with 1 decimal, x * x != 2.25", ["2 2.0"], ["2 2.1", "2 1.5", "1.5 1"]],
  ["n  1 <= n <= 1.5e5", ["150000"], ["150001"]],
  ['s t  s, t in "ab", 1 <= |t| < |s| <= 3', ["aba b"], ["ab ab", "abab a", "ac a"]],
  ['n s  1 <= n <= 2, s in "a ", |s| <= 4', ["1 a  a"], ["1 a a a"]],
  ['g[2][2] in " X"', [" X\n\n", "X\nXX"], ["XXX\nXX"]],
  [
    'op k  op in {add, +x, "-"}, k in {1, 5}, op != "add" or k = 1',
    ["add 1", "+x 5", "- 1"],
    ["add 5", "del 1", "- 2"],
  ],
  ["a[3]  1 <= a <= 3, distinct", ["3 1 2"], ["1 2 1"]],
  ["a[3]  0 <= a[i] <= 2i, increasing", ["2 4 6"], ["1 1 2"]],
  ["repeat 3\n  x  1 <= x <= 3, descending", ["3 3 1"], ["3 1 2"]],
  ["a[3]  0 <= a <= 9, non-decreasing", ["1 1 2"], ["2 1 2"]],
  ["a[3]  0 <= a <= 9, strictly descending", ["3 2 1"], ["2 2 1", "1 2 3"]],
  ["a[3]  0 <= a <= 9, strictly sorted", ["1 2 3"], ["1 1 2"]],
  ["repeat 2\n  x y  1 <= x, y <= 2, distinct", ["1 2 1 1"], ["1 2 1 2"]],
  ['repeat 2\n  s in "ab", |s| <= 2, distinct', ["aa a"], ["ab ab"]],
  ["p[3]  a permutation of 0..2", ["2 0 1"], ["1 2 3", "0 0 1"]],
  ["a[3]  |a| <= 9, sum a <= 1", ["9 -9 1"], ["9 -9 2"]],
  ["m  1 <= m <= 9\nrepeat 2\n  k  0 <= k <= 9\nsum k = m", ["5 2 3"], ["5 2 2", "5 3 3"]],
  ["repeat until end\n  repeat 2\n    k  1 <= k <= 5\nsum k <= 9", ["1 2 3 3"], ["1 2 3 4"]],
  ['repeat 2\n  s[2] in ".S"\nexactly one "S"', [".. S."], [".. ..", "S. .S"]],
  ["repeat 2\n  u v  a tree on 1..3", ["1 2 3 2"], ["1 2 2 1", "1 1 2 3", "1 2 2 4"]],
  ["p[2..4]  a tree on 1..4", ["4 1 3"], ["3 2 1", "2 1 1"]],
  ["p[3]  0 <= p <= 3, a tree on 1..3", ["2 0 2"], ["0 0 1", "2 3 1"]],
  ["repeat 2\n  u v  a simple directed graph on 1..3", ["1 2 2 1"], ["1 2 1 2", "1 1 1 2"]],
  ["repeat 3\n  u v  a directed acyclic graph on 1..3", ["1 2 1 2 2 3"], ["1 2 2 3 3 1"]],
  ["m  0 <= m <= 9\nrepeat m\n  u v  a connected graph on 1..3", ["3 1 1 1 2 3 2"], ["0", "2 1 2 2 1"]],
  ["one of\n  1 x  1 <= x <= 2\n  go x y  3 <= x, y <= 4", ["1 2", "go 3 4"], ["1 3", "2 1", "go 3"]],
  ["repeat r in 1..2\n  a[r]  0 <= a <= r", ["1 2 2"], ["2 1 1", "1 1"]],
  ["repeat q until 0  q <= 2, 0 <= q\n  x  0 <= x <= 5", ["0", "1\n2\n0"], ["1\n2\n3\n0", "1"]],
  ["a b  2 <= a, b <= 10^18, prime(a), gcd(a, b) = 1", ["999999999999999989 2"], ["9 2", "3 6"]],
])("%j allows just what it says", (spec, valid, invalid) => {
  expect([...valid, ...invalid].filter((input) => allows(spec, input))).toEqual(valid);
});

test.each([
  ["t  1 <= t <= 9\nrepeat t\n  n  1 <= n <= 9", "count"],
  ["k  1 <= k <= 9\nrepeat k cases\n  n  1 <= n <= 9", "count"],
  ["n  1 <= n <= 9\nrepeat n\n  x  1 <= x <= 9", "single"],
  ["t  1 <= t <= 9\nrepeat t\n  x  1 <= x <= t", "single"],
])("the runs of %j are of the kind %s", (spec, kind) => {
  expect(parseSpec(spec, "p").framing.kind).toBe(kind);
});

describe("a spec that is saved or pasted", () => {
  const CLEAN =
    'time: 1 s\nn  1 <= n <= 2*10^5\nrepeat n\n  x c  -5 <= x <= 5, c in "#."\nsample input:\n1\n3 #\nsample output:\n7\n';
  const meaningOf = (text) =>
    JSON.stringify(parseSpec(text, "p"), (key, value) => (key === "conditions" || key === "line" ? undefined : value));

  test.each([
    ["from Notepad", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
    ["with tabs", CLEAN.replaceAll("  ", "\t")],
    [
      "from a page",
      CLEAN.replaceAll("  ", "\u00a0\u00a0").replaceAll("<=", "≤").replace("*10^5", "·10⁵").replace("-5", "−5"),
    ],
    [
      "from a Chinese keyboard",
      CLEAN.replaceAll("  ", "\u3000").replace(", ", "，").replaceAll(":", "：").replace('"#."', "“#.”"),
    ],
    ["with a comment after its sample", `${CLEAN}\n# the answer is 3 + 4\n`],
    [
      "with a statement's headings, and a colon",
      CLEAN.replace(/sample (\w+):/g, "Sample $1 1").replace("repeat n", "repeat n:"),
    ],
    ["from a chat", `\`\`\`\n${CLEAN}\`\`\`\n`],
    ["with all its lines indented", CLEAN.replace(/^(?=.)/gm, "    ")],
  ])("%s means the same", (_how, text) => {
    expect(meaningOf(text)).toBe(meaningOf(CLEAN));
  });
});

test.each([
  ["n，m  1≤n,m≤9", "Put spaces between the names"],
  ["s  长度不超过100, 只含小写字母", "in signs and English keywords"],
  ["n  1 <= n <= 9\na[1..n]  1≤ai≤9", "Did you mean a[i]?"],
  ['s  s in "a-z", 1 <= len(s) <= 9', "is written |s|"],
  ["n m  1 <= n, m <= 9\nrepeat m\n  u v  simple connected graph", "as in on 1..n"],
  ["n m  1 <= n, m <= 9\nrepeat m\n  u v  1 <= u, v <= n, 无重边", "in signs and English keywords"],
])("%j gets advice", (text, advice) => {
  expect(() => parseSpec(text, "p")).toThrow(advice);
});
