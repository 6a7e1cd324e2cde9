// The engine on a declared problem, with functions in place of programs.

import { setImmediate } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { check } from "../../harness/commands/check.ts";
import { Reference } from "../../harness/judge/reference.ts";
import { DEFAULT_SETTINGS } from "../../harness/model/settings.ts";
import { Session } from "../../harness/session/session.ts";
import { problemOf } from "../../tests/support/specs.ts";
import { inEnglish } from "../../words/phrase.ts";

const LISTS = "t  1 <= t <= 1000\nrepeat t\n  n  1 <= n <= 5000\n  a[n]  -10^9 <= a[i] <= 10^9";
const ONE_LIST = "n  1 <= n <= 5000\na[n]  -10^9 <= a[i] <= 10^9";
const sum = (list) => list.reduce((total, item) => total + item, 0);
const HANG = { ending: "timeout" };

let programs = 0;

/** `answer` gets each list and the number of those before it, and gives a line, or else how the run ends. */
function program(answer) {
  const solver = {
    runtime: "native",
    async run(batch, { cpuSeconds }) {
      await setImmediate();
      const lines = batch.input().map(({ values }, before) => answer(values[1].items, before));
      const end = lines.find((line) => line?.ending);
      const output = Buffer.from(lines.map((line) => (line === undefined ? "" : `${line}\n`)).join(""));
      return { ending: "finished", output, cpuSeconds: end === HANG ? cpuSeconds : 0.002, ...end };
    },
  };
  return { name: "program", solver, identity: () => String(programs++), open: async () => ({ solver, notes: [] }) };
}

async function checked(answer, references = [sum], spec = LISTS) {
  const session = new Session(problemOf(spec), { ...DEFAULT_SETTINGS, jobs: 2 });
  if (references.length > 0) session.reference = new Reference(session, references.map(program));
  const { results, notes } = inEnglish(await check(session, [program(answer)]).finally(() => session.close()));
  return { ...results[0], notes };
}

describe.each([
  ["many cases", LISTS, "1\n"],
  ["one case", ONE_LIST, ""],
])("with %s in a run", (_name, spec, count) => {
  test.each([
    ["skips negative values", (list) => sum(list.filter((item) => item > 0)), "WA", "1\n-1\n"],
    ["drops a repeated value", (list) => sum([...new Set(list)]), "WA", "2\n1 1\n"],
    ["clips at 1,000", (list) => Math.min(1000, sum(list)), "WA", "1\n1001\n"],
    ["prints a word too many", (list) => (list.length > 2 ? `${sum(list)}\n0` : sum(list)), "WA", "3\n0 0 0\n"],
    [
      "has room for 300 values",
      (list) => (list.length > 300 ? { ending: "crash" } : sum(list)),
      "RE",
      `301\n${"0 ".repeat(300)}0\n`,
    ],
    [
      "drops a sixth value that 13 divides",
      (list) => sum(list) - (list[5] > 0 && list[5] % 13 === 0 ? list[5] : 0),
      "WA",
      "6\n0 0 0 0 0 13\n",
    ],
    ["hangs on a 7", (list) => (list.includes(7) ? HANG : sum(list)), "TLE", "1\n7\n"],
  ])("a program that %s gets the smallest input", async (_fault, answer, verdict, input) => {
    const { findings } = await checked(answer, [sum], spec);
    expect(findings.map((finding) => [finding.verdict, finding.input])).toEqual([[verdict, count + input]]);
  });
});

test("spacing alone is never a wrong answer", async () => {
  expect(await checked((list) => ` ${sum(list)} \r\n`)).toMatchObject({ verdict: "AC", unchecked: 0 });
});

test("a fault that needs an earlier case keeps just one", async () => {
  const { findings } = await checked((list, before) => sum(list) + Math.min(1, before));
  expect(findings).toMatchObject([{ input: "2\n1\n0\n1\n0\n", diagnosis: { fault: "earlier-case" } }]);
});

test.each([
  ["compare: any case", () => "yes", () => "YES", "AC"],
  ["", () => "yes", () => "YES", "WA"],
  ["compare: within 1e-6", (list) => sum(list) / 3, (list) => (sum(list) / 3).toFixed(7), "AC"],
  ["compare: within 1e-6", (list) => (sum(list) / 3).toFixed(3), (list) => sum(list) / 3, "WA"],
  ["compare: within 0.01", () => "0.13", () => "0.12", "AC"],
  ["compare: within 1e-6", () => "0.333333333", () => "0.33", "INCOMPLETE"],
  ["compare: within 1e-6", () => "nan", () => 0, "WA"],
])("under %j the verdict follows the spec", async (line, answer, reference, verdict) => {
  expect((await checked(answer, [reference], `${line}\nn  1 <= n <= 2\na[n]  0 <= a <= 5`)).verdict).toBe(verdict);
});

describe("an input blames nobody", () => {
  const isOdd = (list) => list.length === 3;
  const wrongOnOdd = (list) => (isOdd(list) ? { ending: "crash" } : sum(list));

  test.each([
    ["crashes", [(list) => (isOdd(list) ? { ending: "crash" } : sum(list))]],
    ["hangs", [(list) => (isOdd(list) ? HANG : sum(list))]],
    ["prints nothing", [(list) => (isOdd(list) ? undefined : sum(list))]],
    ["has a rival that disagrees", [sum, (list) => sum(list) + Number(isOdd(list))]],
  ])("if the reference %s on it, and the program is not passed", async (_name, references) => {
    for (const answer of [wrongOnOdd, (list) => (isOdd(list) ? "other" : sum(list))])
      expect(await checked(answer, references, ONE_LIST.replace("5000", "4"))).toMatchObject({
        verdict: "INCOMPLETE",
        findings: [],
      });
  });

  test("and the inputs that the reference does answer are still compared", async () => {
    const reference = (list) => (list.length === 1 ? { ending: "crash" } : sum(list));
    const { findings, notes } = await checked((list) => Math.abs(sum(list)), [reference]);
    expect(findings).toMatchObject([{ input: expect.stringMatching(/^1\n2\n(0 -1|-1 0)\n$/) }]);
    expect(notes).toEqual([expect.stringMatching(/failed \(crash\).* One such input is: 1 \/ 1 \//)]);
  });
});

test.each([
  ["is not reset", sum, (list, before) => sum(list) + before],
  ["stops after one case", (list, before) => (before === 0 ? sum(list) : undefined)],
])("a reference that %s blames nobody and passes nobody", async (_name, answer, reference = answer) => {
  expect(await checked(answer, [reference])).toMatchObject({
    verdict: "INCOMPLETE",
    findings: [],
    reason: expect.stringContaining("as it does that case alone"),
  });
});

describe("beyond the reach of a brute force", () => {
  const SPEC = ONE_LIST.replace("5000", "900");
  let waits = 0;
  const brute = (list) => (list.length > 200 ? ++waits && HANG : sum(list));

  test("it is not waited for again and again, and a right program is not passed", async () => {
    const { verdict, warnings, notes, findings } = await checked(sum, [brute], SPEC);
    expect([verdict, findings, waits < 12]).toEqual(["INCOMPLETE", [], true]);
    expect([...warnings, ...notes].join()).toMatch(
      /larger inputs are beyond program.*One such input has [\d,]+ values/,
    );
  });

  test("a crash is still found, with the size at which it begins", async () => {
    const { findings } = await checked((list) => (list.length > 700 ? { ending: "crash" } : sum(list)), [brute], SPEC);
    expect(findings).toMatchObject([
      {
        verdict: "RE",
        size: "702 values",
        expected: [],
        diagnosis: { summary: expect.stringContaining("up to n = 700 and fails from 701") },
      },
    ]);
  });
});

describe("with no reference", () => {
  const SPEC = LISTS.replace("5000", "9");

  test.each([
    ["is right", sum],
    ["numbers its cases", (list, before) => `Case #${before + 1}: ${sum(list)}`],
    ["prints a heading once", (list, before) => (before === 0 ? `SUMS\n${sum(list)}` : sum(list))],
  ])("a program that %s is neither blamed nor passed", async (_name, answer) => {
    expect(await checked(answer, [], SPEC)).toMatchObject({
      verdict: "INCOMPLETE",
      findings: [],
      warnings: [expect.stringContaining("There is no reference")],
    });
  });

  test("an answer that changes with the case before is found", async () => {
    const { findings } = await checked((list, before) => sum(list) + (before > 0 ? 7 : 0), [], SPEC);
    expect(findings).toMatchObject([
      { verdict: "WA", input: "2\n1\n0\n1\n0\n", expected: ["0", "0"], actual: ["0", "7"] },
    ]);
  });
});

test("where several answers are right and there is no checker, a difference blames nobody", async () => {
  expect(
    await checked((list) => list.at(-1), [(list) => list[0]], `compare: checker\n${ONE_LIST.replace("5000", "3")}`),
  ).toMatchObject({
    verdict: "INCOMPLETE",
    findings: [],
  });
});

test.each([
  ["wraps around", (list) => sum(list) | 0, sum, "cut down to 32 bits"],
  ["has a short table", (list) => sum(list) + Number(list.length > 100), sum, "right up to n = 100 and wrong from 101"],
  ["shouts", () => "YES", () => "Yes", "Only letter case differs"],
  ["rounds", (list) => (sum(list) / 3).toFixed(2), (list) => (sum(list) / 3).toFixed(6), "only in their precision"],
  ["is far off", (list) => (sum(list) + 0.5).toFixed(2), (list) => sum(list).toFixed(2), undefined],
])("the cause for a program that %s is named only if it is shown", async (_name, answer, reference, words) => {
  const [{ diagnosis }] = (await checked(answer, [reference], ONE_LIST.replace("5000", "300"))).findings;
  expect(diagnosis?.summary).toEqual(words && expect.stringContaining(words));
});

test("a program is not passed for printing nothing, as a reference does", async () => {
  expect((await checked(() => {}, [() => {}], LISTS.replace("5000", "2"))).verdict).toBe("INCOMPLETE");
});

test("a program is not passed if the spec's conditions keep the larger inputs from being made", async () => {
  const spec = "n  1 <= n <= 30\na[n]  1 <= a[i] <= 1000\nb[n]  1 <= b[i] <= 1000, n < 5 or a[i] * b[i] = 0";
  expect(await checked(sum, [sum], spec)).toMatchObject({
    verdict: "INCOMPLETE",
    warnings: [expect.stringContaining("too seldom")],
  });
});

test("a run has as many cases as the spec allows", async () => {
  const wrongLate = (list, before) => (before === 1499 ? { ending: "crash" } : sum(list));
  const { findings } = await checked(wrongLate, [sum], LISTS.replace("1000", "1500").replace("5000", "1"));
  expect(findings).toMatchObject([{ verdict: "RE", size: "1,500 cases with 3,000 values" }]);
});

test("the run of many cases stays within two million values, though the spec allows 500 million", async () => {
  const spec = "t  1 <= t <= 10^6\nrepeat t\n  n  n = 499\n  a[n]  0 <= a[i] <= 9";
  let mostCases = 0;
  const counting = (list, before) => {
    mostCases = Math.max(mostCases, before + 1);
    return sum(list);
  };
  expect([(await checked(counting, [sum], spec)).verdict, mostCases]).toEqual(["AC", 4000]);
});

test("a large case that is drawn in a thread is the one that is drawn here", async () => {
  const problem = problemOf(ONE_LIST.replace("5000", "60000"));
  const session = new Session(problem, { ...DEFAULT_SETTINGS, jobs: 1 });
  const scale = { length: 59_999, isFull: true, only: problem.source.layout.body[0] };
  const [far] = await problem.source.drawFor(session, "seed", scale, 1).finally(() => session.close());
  expect(far.cost).toBe(60_001);
  expect({ ...far }).toEqual(problem.source.draw("seed", scale, 1)[0]);
});

test("a wrong answer in an output of 200,000 lines is explained", async () => {
  const lines = (last) => (list) => "1\n".repeat(list.length > 2 ? 200_000 : 1) + last(list);
  const { findings } = await checked(
    lines((list) => Number(list.length > 2)),
    [lines(() => 0)],
    "n  1 <= n <= 3\na[n]  0 <= a[i] <= 0",
  );
  expect(findings).toMatchObject([{ verdict: "WA", input: "3\n0 0 0\n" }]);
});
