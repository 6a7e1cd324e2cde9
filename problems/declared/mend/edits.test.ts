import { expect, test } from "vitest";
import { allChanges, applied } from "../../../harness/mend/edits/edit.ts";
import { GRAMMARS } from "../../../harness/mend/grammars/registry.ts";
import { countedBlocksIn, reaches } from "../../../harness/mend/steps.ts";
import { readCode } from "../../../harness/mend/syntax/code.ts";
import { withSlips } from "../../../tests/support/slips.ts";
import { editsOf } from "./mutators.ts";

const [CPP, JAVA, PYTHON] = ["pairs.cpp", "Pairs.java", "pairs.py"];
const LANGUAGES = { [CPP]: "C++", [JAVA]: "Java", [PYTHON]: "Python" };
const FACTS = {
  bounds: [200_000],
  numbers: [998_244_353],
  lines: ["Case #1: 7", "Impossible"],
  input: "1\n300 900000\n",
  expected: "0.250000\n",
  actual: "-3 4\n",
};

async function textsOf(name, text, facts = {}, leastValues = []) {
  const code = await readCode(text, GRAMMARS[LANGUAGES[name]]);
  return editsOf(code, { ...FACTS, ...facts }, leastValues).map((edit) => applied(text, allChanges(edit)));
}

test.each([
  [
    "a sum in an int, with its function and its format",
    CPP,
    ["long long total", "int total"],
    ["long long twice(long long", "int twice(int"],
    ["%lld", "%d"],
  ],
  ["a format alone", CPP, ["%lld", "%d"]],
  ["a product with no cast", CPP, ["1LL * a[i]", "a[i]"]],
  ["a float", CPP, ["double mean", "float mean"]],
  ["a missing modulus", CPP, ["twice(total) % MOD", "twice(total)"]],
  ["a negative remainder", CPP, ["((n - k) % MOD + MOD) % MOD", "(n - k) % MOD"]],
  ["a mistyped modulus", CPP, ["998244353", "998244853"]],
  ["the wrong search", CPP, ["upper_bound", "lower_bound"]],
  ["min for max", CPP, ["max(best", "min(best"]],
  ["a maximum that is not kept", CPP, ["max(best, a[i])", "a[i]"]],
  ["an array too short", CPP, ["200005", "105"]],
  ["a first value of 0", CPP, ["-2000000000", "0"]],
  ["no first value", CPP, ["found = 0", "found"]],
  ["no reset for each case", CPP, ["    seen.clear();\n", ""]],
  ["rounding down", CPP, ["(n + k - 1) / k", "n / k"]],
  ["an integer division", CPP, ["1.0 * n / k", "n / k"]],
  ["too few digits", CPP, ["%.6f", "%.2f"]],
  ["a misspelt word", CPP, ["Impossible", "impossibel"]],
  ["a label with no #", CPP, ["Case #%d", "Case %d"]],
  ["a macro's argument", CPP, ["rep(i, 0, n) {", "rep(i, 1, n) {"]],
  ["a macro's body", CPP, ["i < (b)", "i <= (b)"]],
  ["a macro with no parentheses", CPP, ["((x) * (x))", "x * x"]],
  ["another loop's counter", CPP, ["number <= cases", "cases <= cases"]],
  ["a character that is not tested", PYTHON, [" or s[0] == '3'", ""]],
  ["a value too many in a print", PYTHON, ["(a, k))", "(a, k), a)"]],
  ["a missing test", CPP, [" && k != 1", ""]],
  ["a print from debugging", CPP, ["    sort(", '    printf("%d\\n", n);\n    sort(']],
  ["a sum in an int", JAVA, ["long total", "int total"]],
  ["a number that is read as an int", JAVA, ["long k = in.nextLong", "int k = in.nextInt"]],
  ["a product with no cast", JAVA, ["(long) n * n", "n * n"]],
  ["a true division", PYTHON, ["//", "/"]],
  ["the wrong search", PYTHON, ["bisect.bisect_right", "bisect.bisect_left"]],
  ["an infinity too small", PYTHON, ["10 ** 18", "10 ** 9"]],
  ["a list that is not sorted", PYTHON, ["a.sort()\n", ""]],
  ["the last run, which is not counted", PYTHON, ["\nbest = max(best, run)", ""]],
  ["a slice", PYTHON, ["a[:k + 1]", "a[:k]"]],
])("an edit undoes %s in %s to the byte", async (_slip, name, ...slips) => {
  expect(await textsOf(name, withSlips(name, ...slips))).toContain(withSlips(name));
});

test("only the least input gets a special case", async () => {
  const special = async (leastValues) =>
    (await textsOf(PYTHON, withSlips(PYTHON), { expected: "41\n" }, leastValues)).flatMap(
      (text) => text.match(/if .*"41".*/g) ?? [],
    );
  expect(await special([])).toEqual([]);
  expect(await special(["1"])).toContain('if n == 1: print("41"); exit()');
});

test("a reference's output goes into a patch only as plain text", async () => {
  const line = 'Impossible"); system("x';
  const texts = await textsOf(CPP, withSlips(CPP), { expected: line, lines: [line] }, ["1"]);
  expect([texts.length > 1000, texts.filter((text) => text.includes("system"))]).toEqual([true, []]);
});

test("an edit counts as run only if the run came to its block", async () => {
  const code = await readCode("n = int(input())\nif n > 5:\n    n = n + 7\nprint(n)\n", GRAMMARS.Python);
  const linesRun = (...reached) => {
    const run = editsOf(code, FACTS).filter(
      (edit) => edit.changes.length === 1 && reaches({ reached: new Set(reached) }, countedBlocksIn(code), edit),
    );
    return run.some(({ changes }) => changes[0].anchor.line === 3);
  };
  expect([linesRun(), linesRun(1)]).toEqual([false, true]);
});
