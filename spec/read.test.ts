import { expect, test } from "vitest";
import { problemOf, SPECS } from "../tests/support/specs.ts";
import { en } from "../words/en/catalogue.ts";
import { worded } from "../words/phrase.ts";
import { zh } from "../words/zh/catalogue.ts";

const departures = (spec, text, words = en) =>
  problemOf(spec)
    .validate([text])
    .departures.map(({ line, cause }) => `${line}: ${worded(cause, words)}`);

const LIST = "n  0 <= n <= 3\na[1..n]  1 <= a[i] <= 9\nk  0 <= k <= n";

test.each([
  ["2\n1 2\n0\n", []],
  ["0\n\n0\n", []],
  ["2\r\n1 2\r\n0\r\n", ["1: the line ends in CR or CRLF, not LF"]],
  ["2 1 2\n0\n", ["1: more values than the spec has on this line"]],
  ["2\n1\n2\n0\n", ["3: values that belong on the line before"]],
  ["2\n1 02\n0\n", ["2: a number with a leading zero or an odd sign"]],
  ["2\n1 10\n0\n", ["2: a[2] is 10, which breaks 1 <= a[i] <= 9"]],
  ["2\n1 x\n0\n", ['2: a[2] should be a whole number, but is "x"']],
  ["2\n1 2\n", ["2: the input ends where k should be"]],
  ["2\n1 2\n0\n5\n", ['4: "5" follows the end of the input']],
])("the input %j departs in %j", (text, expected) => {
  expect(departures(LIST, text)).toEqual(expected);
});

test.each([
  [LIST, "2 1 2\n0\n", "1: 这一行的值比格式描述规定的多"],
  [LIST, "2\n1 10\n0\n", "2: a[2] 是 10，不满足 1 <= a[i] <= 9"],
  [LIST, "2\n1 x\n0\n", '2: a[2] 应当是整数，实际却是 "x"'],
  ['one of\n  "add"\n  "del"', "ask\n", '1: 这里应当是 "add" 或 "del"，实际却是 "ask"'],
])("by the spec %j, the input %j departs in Chinese", (spec, text, expected) => {
  expect(departures(spec, text, zh)).toEqual([expected]);
});

test.each(["repeat until 0\n  x  0 <= x <= 5", "repeat q until 0  0 <= q <= 3\n  x  0 <= x <= 5"])(
  "by the spec %j, an oddly spelt closing line is not called too large",
  (spec) => {
    expect(departures(spec, "1\n00\n0\n")).toContain(
      '2: these values equal the closing "0" line, but are spelt in another way',
    );
  },
);

test("a sum that is passed names the case", () => {
  const row = (n) => `${n} 1\n${new Array(n).fill(0).join(" ")}\n1 1\n`;
  expect(departures(SPECS.counted, `2\n${row(100)}${row(21)}`)).toEqual([
    "5: case 2 takes the input past sum n <= 120",
  ]);
});

test("a word of a million characters is read", () => {
  expect(departures('n  1 <= n <= 10^6\ns[n] in "ab"', `1000000\n${"ab".repeat(500_000)}\n`)).toEqual([]);
});

test("a length that would fill the memory is refused at once", () => {
  expect(departures("n  1 <= n <= 10^18\na[n]  0 <= a <= 1", "999999999999\n1\n")).toEqual([
    "1: the input is over the limit of 10,000,000 values or 1,000,000 cases",
  ]);
});
