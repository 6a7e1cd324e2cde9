import fc from "fast-check";
import { expect, test } from "vitest";
import { allChanges, applied } from "../../../harness/mend/edits/edit.ts";
import { GRAMMARS } from "../../../harness/mend/grammars/registry.ts";
import { canSwitch, schemaOf } from "../../../harness/mend/schema.ts";
import { readCode } from "../../../harness/mend/syntax/code.ts";
import { withSlips } from "../../../tests/support/slips.ts";
import { inEnglish } from "../../../words/phrase.ts";
import { editsOf } from "./mutators.ts";

const [CPP, JAVA, PYTHON] = ["search.cpp", "Scan.java", "lines.py"];
const LANGUAGES = { [CPP]: "C++", [JAVA]: "Java", [PYTHON]: "Python" };

async function textsOf(name, text, need = "plain") {
  const code = await readCode(text, GRAMMARS[LANGUAGES[name]]);
  return editsOf(code, need).map((edit) => applied(text, allChanges(edit)));
}

test.each([
  ["a comparison", CPP, [["t > 2", "t >= 2"]]],
  ["or for and", CPP, [["x != ex && y", "x != ex || y"]]],
  ["a lost negation", CPP, [["!(nx == ex && ny == ey)", "(nx == ex && ny == ey)"]]],
  ["= for ==", CPP, [["t == 2", "t = 2"]]],
  ["a stray semicolon", CPP, [["ny > m) continue", "ny > m); continue"]]],
  ["a direction table", CPP, [["{0, 0, 1, -1}", "{0, 0, 1, 1}"]]],
  ["a constant", CPP, [["sy, -1, 0)", "sy, -1, 1)"]]],
  ["an index off by one", CPP, [["x + dx[i]", "x + dx[i + 1]"]]],
  ["n for m", CPP, [["ny > m", "ny > n"]]],
  ["n and m exchanged", CPP, [["nx > n || ny < 1 || ny > m", "nx > m || ny < 1 || ny > n"]]],
  ["swapped arguments", CPP, [["dfs(sx, sy", "dfs(sy, sx"]]],
  ["a query read column first", CPP, [["&sx, &sy, &ex, &ey", "&sy, &sx, &ey, &ex"]]],
  [
    "a ring around the board",
    CPP,
    [["nx < 1 || nx > n || ny < 1 || ny > m", "nx < 0 || nx > n + 1 || ny < 0 || ny > m + 1"]],
  ],
  ["break for continue", CPP, [["ny > m) continue", "ny > m) break"]]],
  ["a statement too many", CPP, [["\t\t\tputs(", "\t\t\tg[sx][sy] = 0;\n\t\t\tputs("]]],
  ["no reset", CPP, [["\t\t\tfound = 0;\n", ""]]],
  [
    "a reset for each board",
    CPP,
    [
      ["\t\t\tfound = 0;\n", ""],
      ["\t\twhile (q--)", "\t\tfound = 0;\n\t\twhile (q--)"],
    ],
  ],
  ["a shadowing declaration", CPP, [["\tfound = 0", "\tint found = 0"]]],
  ["a mark that is never undone", CPP, [["\t\tonPath[nx][ny] = false;\n", ""]]],
  ["empty cells that link", CPP, [[" && g[sx][sy] != 0", ""]]],
  ["letter case", CPP, [['"YES" : "NO"', '"Yes" : "No"']]],
  [
    "one slip at sibling places",
    CPP,
    [
      ["nx > n", "nx >= n"],
      ["ny > m", "ny >= m"],
    ],
  ],
  ["a goal that is any tile of its kind", CPP, [["if (x == ex && y == ey)", "if (g[x][y] == g[ex][ey])"]]],
  ["a range that is taken to go upwards", JAVA, [["i = Math.min(a, c); i <= Math.max(a, c)", "i = a; i <= c"]]],
  ["a narrow type", CPP, [["int dx[4]", "char dx[4]"]], "values"],
  ["boxed numbers", JAVA, [["!g[x1][y1].equals(g[x2][y2])", "g[x1][y1] != g[x2][y2]"]]],
  ["an array one short", JAVA, [["[m + 1]", "[m]"]]],
  ["a flag that is overwritten", JAVA, [["r++) ok |=", "r++) ok ="]]],
  ["shared rows", PYTHON, [["[[0] * m for _ in range(n)]", "[[0] * m] * n"]]],
  ["no global", PYTHON, [["    global found\n", ""]]],
  ["a chained comparison", PYTHON, [["0 <= ny < m", "0 < ny < m"]]],
  ["lost parentheses", PYTHON, [["(nx == gx or ny == gy)", "nx == gx or ny == gy"]]],
  ["a ray that goes through tiles", PYTHON, [["!= 0:\n                break", "!= 0:\n                continue"]]],
])("an edit undoes %s to the byte", async (_slip, name, slips, need = "plain") => {
  expect(await textsOf(name, withSlips(name, ...slips), need)).toContain(withSlips(name));
});

test("small arrays grow together, and only for a failure that needs size", async () => {
  const small = withSlips(CPP).replaceAll("1005", "105");
  const large = withSlips(CPP).replaceAll("1005", "1010");
  expect(await textsOf(CPP, small, "size")).toContain(large);
  expect(await textsOf(CPP, small, "plain")).not.toContain(large);
});

test("a part that does not parse is passed over, and the rest is edited", async () => {
  const odd = ["\t\tint q,", "\t\tFOR_ALL k IN @ cells;\n\t\tint q,"];
  expect(await textsOf(CPP, withSlips(CPP, odd, ["t > 2", "t >= 2"]))).toContain(withSlips(CPP, odd));
});

test("every edit keeps Windows line ends and comments", async () => {
  const text = withSlips(CPP, ["rep(i, 0, 4) {", "rep(i, 0, 4) { // 四个方向"]).replaceAll("\n", "\r\n");
  const texts = await textsOf(CPP, text, "size");
  expect(texts.length).toBeGreaterThan(500);
  expect(texts.filter((edited) => /(?<!\r)\n|\r(?!\n)/.test(edited))).toEqual([]);
  expect(texts.filter((edited) => edited.includes("rep(i, 0, 4)") && !edited.includes("// 四个方向"))).toEqual([]);
});

test.each([
  ["ends that are not compared", [["g[sx][sy] == g[ex][ey] && g", "g"]], "!= 0 && g[sx][sy] == g[ex][ey])"],
  [
    "a counter that outlasts its branch",
    [["\t\tdfs(nx", "\t\tif (d != i) t++;\n\t\tdfs(nx"]],
    "false;\n\t\tif (d != i) t--;",
  ],
  [
    "a field that is never set",
    [
      ["void dfs", "struct P { int x, y, d; } p;\nvoid dfs"],
      ["\t\tint nx", "\t\tp.x = x; p.y = y;\n\t\tint nx"],
    ],
    "p.y = y;\n\t\tp.d = -1;",
  ],
])("an edit mends %s", async (_slip, slips, mended) => {
  expect((await textsOf(CPP, withSlips(CPP, ...slips))).some((text) => text.includes(mended))).toBe(true);
});

test("no edit leaves a test that is always true, or an empty branch", async () => {
  const marked = "\tif (t >= g[x][y])\n\t\treturn;\n\telse {\n\t\tg[x][y] = t;\n\t}\n";
  const texts = await textsOf(CPP, withSlips(CPP, ["\tif (t == 2", `${marked}\tif (t == 2`]));
  expect(texts.filter((text) => /if \(true\)|\{\s*\}/.test(text))).toEqual([]);
  expect(texts).toContain(withSlips(CPP, ["\tif (t == 2", "\tg[x][y] = t;\n\tif (t == 2"]));
});

/** For each mutant of a schema, from 1 on, the text that it runs in place of the original. */
function mutantsOf(code, edits) {
  const { mutants } = code.grammar;
  if (typeof mutants === "function") {
    const spliced = (text, splices) => splices.map(([from, to, put]) => text.slice(0, from) + put + text.slice(to));
    return schemaOf({ ...code, grammar: { ...code.grammar, mutants: spliced } }, edits).text;
  }
  const { text, ownersOf } = schemaOf(code, edits);
  const owned = new Map(edits.map((edit) => [edit, ""]));
  for (const [at, line] of text.split("\n").entries())
    for (const edit of ownersOf(at + 1)) owned.set(edit, `${owned.get(edit)}${line}\n`);
  return edits.map((edit) => (owned.get(edit) !== "" ? owned.get(edit) : "not switched on"));
}

const bare = (text) => text.replace(/\s/g, "");

test.each([CPP, JAVA, PYTHON])(
  "%s with any stretch cut out has each of its edits as a mutant of its own",
  async (name) => {
    const whole = withSlips(name);
    const holds = async (start, length) => {
      const code = await readCode(whole.slice(0, start) + whole.slice(start + length), GRAMMARS[LANGUAGES[name]]);
      const edits = editsOf(code, "size").filter((edit) => canSwitch(code, edit));
      const [mutants, lineCount] = [mutantsOf(code, edits), code.text.split("\n").length];
      const isLost = ({ changes, lines }, at) =>
        mutants[at] === "not switched on" ||
        !bare(mutants[at]).includes(bare(changes[0].text)) ||
        lines.some((line) => line < 1 || line > lineCount);
      expect(edits.filter(isLost).map(({ what }) => inEnglish(what))).toEqual([]);
      expect(new Set(mutants.map((text, at) => `${edits[at].changes[0].start} ${text}`)).size).toBe(edits.length);
      expect(edits.length).toBeGreaterThan(10);
    };
    await fc.assert(fc.asyncProperty(fc.nat(whole.length), fc.integer({ min: 1, max: 30 }), holds), { numRuns: 15 });
  },
);
