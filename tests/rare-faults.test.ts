// Kinds of fault that small random boards do not show, each in a real program.
import { describe, expect, test } from "vitest";
import { folder, lacks, QUICK, report, size } from "./support/cli.ts";
import { LINK } from "./support/programs.ts";

const sourceOf = (top, answer) =>
  `#include <stdio.h>\n#include <string.h>\n${LINK}\n${top}\nint main(void) { EACH_QUERY(${answer}) }\n`;
const noWhen = (condition) => `if (${condition}) puts("NO"); else SAY`;
const checked = async (source, ...args) =>
  (await report(["check", "a.c", ...args], { cwd: folder({ "a.c": source }) })).results[0];

/** Thresholds are spelt as differences, so that the numbers in the source do not give them away. */
const FAULTS = {
  "a search that keeps near its ends": [
    sourceOf(
      "int near(int r1, int c1, int r2, int c2) { int all = m, found; m = (c1 > c2 ? c1 : c2) + 91 - 68; if (m > all) m = all; found = linked(r1, c1, r2, c2); m = all; return found; }",
      'puts(near(r1, c1, r2, c2) ? "YES" : "NO")',
    ),
    { cells: 3 * 25, queries: 1 },
    "a long side",
  ],
  "room for only so many answers": [
    sourceOf("int asked;", noWhen("++asked > 9000 - 2000")),
    { queries: 7001 },
    "a long input",
  ],
  "a cache whose keys collide": [
    sourceOf(
      "int keys[49], said[49], kept;\nint ask(int key, int right) { for (int at = 0; at < kept; at++) if (keys[at] == key) return said[at]; keys[kept] = key; return said[kept++] = right; }",
      'puts(ask(((r1 * 23 + c1) * 23 + r2) * 23 + c2, linked(r1, c1, r2, c2)) ? "YES" : "NO"); if (!q) kept = 0',
    ),
    { cells: 2 * 24, queries: 2 },
    "a long side",
  ],
  "a shape that only its source names": [
    sourceOf("", noWhen("n == 37 && m == 61")),
    { cells: 37 * 61, queries: 1 },
    "a long side",
  ],
  "a kind that only its source names": [
    sourceOf("", noWhen("grid[r1][c1] == 31415")),
    { cells: 2, highestKind: 31_415 },
    "a kind of 10",
  ],
};

describe.skipIf(lacks("gcc"))("check", () => {
  test.each(Object.keys(FAULTS))("finds %s, on an input that shrink cannot improve", async (name) => {
    const [source, smallest, need] = FAULTS[name];
    const { findings } = await checked(source, ...QUICK);
    expect(findings.map(size)).toMatchObject([smallest]);
    const [{ input, facts, minimality }] = findings;
    expect([minimality.level, facts[0]]).toEqual([
      "local",
      expect.stringMatching(`${need}.*judge's own data may have none`),
    ]);
    const again = await report(["shrink", "a.c", "-", ...QUICK], { cwd: folder({ "a.c": source }), input });
    expect(again.results[0].findings.map(size)).toEqual(findings.map(size));
  });

  test("gives one finding for a bug that shows in many ways", async () => {
    const { findings } = await checked(sourceOf("", 'puts(linked(r1 - 1, c1, r2 - 1, c2) ? "YES" : "NO")'), ...QUICK);
    expect(findings.map(size)).toMatchObject([{ cells: 2, queries: 1 }]);
  });

  test("does not blame fixed buffers of 16 MB for the input and 1 MB for the output", async () => {
    const source = `#include <stdio.h>\n#include <string.h>\n${LINK}
      char in[16 << 20], out[1 << 20], *at = in, *to = out;
      int next(void) { int value = 0; for (; *at >= '0'; at++) value = 10 * value + (*at - '0'); at++; return value; }
      int main(void) {
        fread(in, 1, sizeof in - 1, stdin);
        while ((n = next())) {
          m = next();
          for (int cell = 0; cell < n * m; cell++) grid[cell / m + 1][cell % m + 1] = next();
          for (int q = next(); q--;) { int r1 = next(), c1 = next(), r2 = next(), c2 = next(); to = stpcpy(to, linked(r1, c1, r2, c2) ? "YES\\n" : "NO\\n"); }
        }
        fputs(out, stdout);
      }`;
    expect(await checked(source, "--no-corpus")).toMatchObject({ verdict: "AC", unchecked: 0 });
  });
});

test.skipIf(lacks("gcc"))("the suite catches those kinds that a fixed case can", async () => {
  const fixed = Object.values(FAULTS).slice(0, 3);
  const cwd = folder(Object.fromEntries(fixed.map(([source], at) => [`${at}.c`, source])));
  expect((await report(["regress", ".", ...QUICK], { cwd })).results.map(({ verdict }) => verdict)).toEqual([
    "WA",
    "WA",
    "WA",
  ]);
});
