import { expect, test } from "vitest";
import { checktestdataTool } from "./run.ts";

const LIST = "INT(1, 10^3, n) NEWLINE # a list\nREPI(i, n, SPACE) INT(-n, 2*n - 1, a[i]) END NEWLINE ASSERT(UNIQUE(a))";
const LINES =
  'WHILE(!ISEOF) REGEX("[a-z]+", s) IF(STRLEN(s) > 1 && s != "no") SPACE FLOATP(0, 1.5, 1, 2) END NEWLINE END';

test.each([
  [LIST, "2\n-2 3\n", 42],
  [LIST, "2\n-2 4\n", 43],
  [LIST, "2\n1 1\n", 43],
  [LIST, "2\n01 2\n", 43],
  [LIST, "2\n1 2 \n", 43],
  [LIST, "2\n1 2\n\n", 43],
  [LINES, "a\nno\nyes 1.50\n", 42],
  [LINES, "yes 1.51\n", 43],
  [LINES, "yes 1\n", 43],
  ['SET(x = 7 / 2, y = -2^2) INT(y, x, z) ASSERT(z % 2 == 1 || MATCH("!"))', "3", 42],
  ["INT(0, 10^30)", `1${"0".repeat(29)}1`, 43],
])("%s gives %j the status %i", async (script, input, status) => {
  expect((await checktestdataTool("it", script).call([]).run(Buffer.from(input))).code).toBe(status);
});

test("a slip in a script is named with its line", () => {
  expect(() => checktestdataTool("v.ctd", "INT(1, 2)\nREP(3) SPACE\n")).toThrow(/v\.ctd:3.*expected END/);
});
