// The snapshots are what a student reads. After a change, read them again before you accept them.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { check } from "../harness/commands/check.ts";
import { DoesNotCompile } from "../harness/model/solver.ts";
import { HDU_RULES } from "../problems/lianliankan/puzzle/rules.ts";
import { builtInSubmission } from "../problems/lianliankan/run/built-in-submission.ts";
import { functionSubmission } from "../problems/lianliankan/run/function-submissions.ts";
import { boardView } from "../problems/lianliankan/view/view.ts";
import { renderFinding } from "../reports/terminal/finding.ts";
import { PLAIN_STYLE } from "../reports/terminal/layout.ts";
import { reference } from "../solvers/reference.ts";
import { findBuiltIn } from "../solvers/registry.ts";
import { LANGUAGES } from "../words/languages.ts";
import { phrase } from "../words/phrase.ts";
import { fixture, folder, lacks, linkdiff, QUICK, report } from "./support/cli.ts";
import { HANG, scripted, sessionWith, TO_FIRST_FINDING } from "./support/scripted.ts";

const builtIn = (name) => (session) => builtInSubmission(findBuiltIn(name), session);

/** A right search whose reply is then changed. `run` lasts for one run. */
const changed = (change) => (session) => {
  const start = (setup) => {
    const [search, run] = [reference.start(setup), { queries: 0, linked: 0 }];
    return (board) => {
      const ask = search(board);
      return (from, to) => change(ask(from, to), { ...board, from, to, before: run.queries++, run });
    };
  };
  return builtInSubmission({ name: "changed", remembers: true, start }, session);
};

const game = (link) => functionSubmission(link, { ...HDU_RULES, padded: false, returns: "boolean" });
const unlessSample = (what) => () => scripted(({ cols }) => cols !== 4 && what);
const ending = (name) => unlessSample({ ending: name });

function everyOtherRun() {
  let runs = 0;
  return scripted(({ queries }) => ({ wrong: queries === 0 && runs++ % 2 === 0 }));
}

const COMPILER_SAYS = "my.cpp:3:5: error: 'n' was not declared in this scope\n    3 |     n = 0;\n      |     ^";

/** Each sort of finding, with the fault or the hint that it must get. */
const SORTS = [
  ["a wrong NO", builtIn("blog2-wrong"), "marks-on-first-visit"],
  ["a wrong YES", builtIn("goes-outside"), "goes-outside"],
  ["two faults that answer alike", builtIn("marks-cell-and-direction"), "marks-cell-and-direction"],
  ["other rules", builtIn("blog1-min-turns"), "other-rules", { rules: { ...HDU_RULES, border: true } }],
  ["a sequence", builtIn("keeps-found-flag"), "keeps-found-flag"],
  ["a long board", builtIn("small-table"), "small-table", { large: true }],
  ["a wide kind", builtIn("kinds-in-a-byte"), "kinds-in-a-byte"],
  ["letter case", builtIn("wrong-letter-case"), "wrong-letter-case"],
  ["always YES", changed(() => true), "hint.alwaysYes"],
  ["always NO", changed(() => false), "hint.alwaysNo"],
  ["a prompt", changed((yes) => `Answer:${yes ? "YES" : "NO"}\n`), "hint.strayWord"],
  ["another problem", changed((_yes, { before }) => (before === 0 ? "7\n" : "")), "hint.otherProblem"],
  ["missing lines", changed((yes, { cols }) => (cols === 3 ? "" : yes)), "hint.missingLines"],
  ["an earlier query", changed((yes, { run, cols }) => yes && (cols < 4 || ++run.linked !== 3)), "hint.earlierQuery"],
  ["a long run", changed((yes, { before }) => yes !== (before === 700)), "hint.longInput"],
  ["n for m", changed((yes, { rows, cols }) => yes && cols < rows + 3), "hint.squared"],
  ["columns alone", changed((yes, { cols }) => yes && cols < 4), "hint.transposed"],
  ["a direction", changed((yes, { from, to, rows, cols }) => yes && (from < to || rows * cols < 4)), "hint.swapped"],
  ["a size", changed((yes, { rows }) => yes && rows < 37), "hint.size"],
  ["a kind", changed((yes, { cells, from }) => yes && cells[from] < 500), "hint.kinds"],
  ["a crash", ending("crash"), "hint.crash"],
  ["undefined behaviour", ending("undefined-behaviour"), "hint.crash"],
  ["a hang", unlessSample(HANG), "hint.hangs"],
  ["memory", ending("memory"), "hint.memory"],
  ["a flood", ending("flood"), "hint.flood"],
  ["chance", everyOtherRun, "hint.unstable", { jobs: 1 }],
  [
    "right but slow",
    () => scripted(({ rows, cols }) => ({ seconds: (rows * cols) ** 1.5 / 1e9 })),
    "hint.slow",
    { large: true },
  ],
  [
    "right but large",
    () => scripted(({ rows, cols }) => rows * cols > 500_000 && { ending: "memory" }),
    "hint.queueGrows",
    { large: true },
  ],
  [
    "a compile error",
    () => ({ ...scripted(), open: () => Promise.reject(new DoesNotCompile(COMPILER_SAYS)) }),
    "hint.compileError",
  ],
  [
    "a function that throws",
    () =>
      game(() => {
        throw "no such tile";
      }),
    "hint.threw",
  ],
  ["a function that changes the grid", () => game((grid) => grid[0][0]++ < 0), "hint.changedGrid"],
  ["a function with no boolean", () => game(() => undefined), "hint.notBoolean"],
];

describe("the finding for", () => {
  const findings = new Map();
  beforeAll(async () => {
    for (const [sort, submission, , settings] of SORTS) {
      const session = sessionWith(settings);
      const options = sort === "right but slow" ? {} : TO_FIRST_FINDING;
      const { results } = await check(session, [submission(session)], options).finally(() => session.close());
      findings.set(sort, results[0].findings[0]);
    }
  });

  test.each(SORTS)("%s has a cause or else a hint", (sort, _submission, wanted) => {
    const { diagnosis, hint } = findings.get(sort);
    expect([diagnosis?.fault, hint?.phrase].filter(Boolean)).toEqual([wanted]);
  });

  test("two faults that answer alike names both", () => {
    expect(findings.get("two faults that answer alike").diagnosis.twins).toEqual(["drops-ties"]);
  });

  test("a slow program says how its time grows", () => {
    expect(findings.get("right but slow").hint).toEqual(phrase.hint.slow(expect.any(String), 3));
  });

  test.each(Object.keys(LANGUAGES))("each sort reads as the snapshot in %s", async (lang) => {
    const style = { ...PLAIN_STYLE, words: await LANGUAGES[lang]() };
    const plain = [...findings].map(([sort, finding]) => renderFinding(sort, finding, {}, style, boardView));
    const verbose = ["a wrong NO", "a sequence"].map((sort) =>
      renderFinding(`${sort}, with --verbose`, findings.get(sort), {}, { ...style, verbose: true }, boardView),
    );
    await expect([...plain, ...verbose].join("\n\n")).toMatchFileSnapshot(`snapshots/findings.${lang}.txt`);
  });
});

test.skipIf(lacks("g++"))(
  "people get the likeliest fault first, even from a corpus, and the JSON the smallest",
  async () => {
    const source = (name) => readFileSync(fixture("faults", name), "utf8");
    const cwd = folder({
      "a.cpp": `#define CELL char\n${source("marks-on-first-visit.cpp")}`,
      "frame.h": source("frame.h"),
    });
    const args = ["check", "a.cpp", "--no-large"];
    const { results } = await report(args, { cwd });
    expect(results[0].findings.map(({ diagnosis }) => diagnosis.fault)).toEqual([
      "kinds-in-a-byte",
      "marks-on-first-visit",
    ]);
    const { stdout } = await linkdiff(args, { cwd });
    expect(stdout).toMatch(/marks-on-first-visit[\s\S]*kinds-in-a-byte[\s\S]*WA +[\d,]+ +marks a cell on first visit/);
  },
);

describe("the language", () => {
  const regress = ["regress", "blog2-wrong", ...QUICK];
  const CHINESE = /\p{Script=Han}/u;

  test.each([
    [{ LC_ALL: "zh_CN.UTF-8" }, [], true],
    [{ LC_ALL: "zh_CN.UTF-8" }, ["--lang", "en"], false],
    [{ LC_ALL: "de_DE.UTF-8" }, [], false],
  ])("under %j with %j is Chinese: %s", async (env, flags, isChinese) => {
    expect(CHINESE.test((await linkdiff(["regress", "reference", ...QUICK, ...flags], { env })).stdout)).toBe(
      isChinese,
    );
  });

  test("leaves JSON, JUnit and the CSV's headings English, and merge words a stored report again", async () => {
    const cwd = folder();
    const read = (name) => readFileSync(join(cwd, name), "utf8");
    const files = ["--junit", "r.xml", "--csv", "r.csv", "--html", "r.html"];
    const { stdout: json } = await linkdiff([...regress, "--lang", "zh", "--json", ...files], { cwd });
    expect(
      [json, read("r.xml"), ...read("r.csv").split("\n", 2), read("r.html")].map((text) => CHINESE.test(text)),
    ).toEqual([false, false, false, true, true]);
    writeFileSync(join(cwd, "r.json"), json);
    await linkdiff(["merge", "r.json", "--lang", "zh", "--html", "again.html"], { cwd });
    expect(read("again.html")).toBe(read("r.html"));
  });

  test.each([["check", "blog2-wrong"], ["regress", "blog2-wrong"], ["prove", "blog2-wrong", "--max-cells", "8"], []])(
    "is kept by the commands that are suggested (%#)",
    async (...words) => {
      const cwd = folder();
      const { stdout } = await linkdiff(
        [...words, ...(words.length === 2 ? QUICK : []), "--lang", "zh", "--html", "r.html"],
        { cwd },
      );
      const commands = [stdout, readFileSync(join(cwd, "r.html"), "utf8")].map((text) =>
        text.match(/linkdiff (?:\w+ blog|--seed)[^<\n]*/g),
      );
      for (const found of commands)
        expect(new Set(found.map((command) => command.slice(-10)))).toEqual(new Set([" --lang zh"]));
    },
  );

  test("of a stored sentence stays English if its phrase is unknown, or no longer says the same", async () => {
    const { exitCode: _, ...stored } = await report(regress);
    const [message, note] = [stored.results[0].findings[0].message, stored.notes[0]];
    stored.phrases[message] = { phrase: "finding.crash", args: [] };
    stored.phrases[note] = { phrase: "no.such", args: 7 };
    const { stdout } = await linkdiff(["merge", "r.json", "--lang", "zh"], {
      cwd: folder({ "r.json": JSON.stringify(stored) }),
    });
    for (const words of [message, note, "正确的路径"]) expect(stdout).toContain(words);
  });
});

test("a page steps through a search only if one of its steps is the mistake", async () => {
  const { exitCode: _, ...stored } = await report(["regress", "blog2-wrong", ...QUICK]);
  const pageOf = async () => {
    const cwd = folder({ "r.json": JSON.stringify(stored) });
    await linkdiff(["merge", "r.json", "--html", "r.html"], { cwd });
    return readFileSync(join(cwd, "r.html"), "utf8");
  };
  expect(await pageOf()).toContain("Step through the search");
  for (const { trace } of stored.results[0].findings) delete trace.wrongStep;
  expect(await pageOf()).not.toContain("Step through the search");
});
