import { chmodSync, existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { useBrowser } from "./support/browser.ts";
import { folder, lacks, linkdiff, POST_EXAMPLE, report } from "./support/cli.ts";
import { answering, failsWhen, LINK, RIGHT } from "./support/programs.ts";
import { workbookRows } from "./support/workbook.ts";
import { MACOS, WINDOWS, zip } from "./support/zip.ts";

const GENERATOR = '#include <stdio.h>\nint main(void) { puts("1 2\\n1 1\\n1\\n1 1 1 2\\n0 0"); }\n';
const ALWAYS_NO = failsWhen("1");
const STALE = "#!/bin/sh\necho YES\n";
/** The same program, but not the same text. */
const own = (text, name) => `${text}int ${name};\n`;
/** As a platform's editor stores it. */
const typed = (text) =>
  `<p>${text
    .replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`)
    .replaceAll("  ", "&nbsp; ")
    .replaceAll("\n", "<br>")}</p>`;
const MARKUP = "<img src=x onerror=alert(1)>";

async function classFiles() {
  return {
    "张三.c": RIGHT,
    "谢伟/main.c": RIGHT.replaceAll("\n", "\r\n"),
    "李四/题解.c": failsWhen("n == 256"),
    "李四/gen.c": GENERATOR,
    "李四/CMakeLists.txt": "add_executable(main main.c)",
    "李四/cmake-build-debug/CMakeFiles/CMakeCCompilerId.c": GENERATOR,
    "李四/build/probe.c": RIGHT,
    "stale/main.c": ALWAYS_NO,
    "stale/a.out": [STALE, { executable: true }],
    "binary/a.out": [STALE, { executable: true }],
    "split/src/main.c": '#include "judge.h"\nint main(void) { judge(); }\n',
    "split/src/judge.c": `#include <stdio.h>\n${LINK}\nvoid judge(void) { EACH_QUERY(SAY) }\n`,
    "split/old/judge.c": "void judge(void) {}\n",
    "split/include/judge.h": "void judge(void);\n",
    "twice/first.c": own(RIGHT, "first"),
    "twice/second.c": failsWhen("n == 256"),
    "copies/main.c": own(RIGHT, "copies"),
    "copies/main (1).c": own(RIGHT, "copies"),
    "copies/report.md": `# Report\n\`\`\`c\n${own(RIGHT, "quoted")}\`\`\`\n`,
    "pasted.c.txt": own(RIGHT, "pasted"),
    "borrower.c": '#include "张三.c"\n',
    "essay/report.docx": "PK",
    "kotlin.kt": "fun main() {}",
    "packed.rar": "Rar!",
    "nested.zip": await zip(
      { "__MACOSX/._x.c": "", "José/代码.zip": await zip({ "连连看.c": own(RIGHT, "n1") }, WINDOWS) },
      MACOS,
    ),
    "torn.zip": (await zip({ "main.c": RIGHT })).subarray(0, 200),
    "escaper.zip": await zip({ "xx/xx/xx/escaped.c": RIGHT }).then((bytes) =>
      Buffer.from(bytes.toString("latin1").replaceAll("xx/xx/xx/", "../../../"), "latin1"),
    ),
    "=1+1.c": own(ALWAYS_NO, "formula"),
    [`${MARKUP}.c`]: answering('puts("YES")'),
    "00202301.pdf": "",
    ".DS_Store": "",
  };
}

const ROWS = [
  ["00202301", null, "MISSING", 0],
  [MARKUP, `${MARKUP}.c`, "WA", 0],
  ["=1+1", "=1+1.c", "WA", 0],
  ["binary", "binary/a.out", "WA", 0],
  ["borrower", "borrower.c", "CE", 0],
  ["copies", "copies/main.c", "AC", 100],
  ["escaper", null, "MISSING", 0],
  ["essay", null, "MISSING", 0],
  ["kotlin", "kotlin.kt", "SKIPPED", null],
  ["nested", "nested.zip/José/代码.zip/连连看.c", "AC", 100],
  ["packed", null, "MISSING", 0],
  ["pasted", "pasted.c.txt", "AC", 100],
  ["split", "split/src/main.c", "AC", 100],
  ["stale", "stale/main.c", "WA", 0],
  ["torn", null, "MISSING", 0],
  ["twice", null, "INCOMPLETE", null],
  ["张三", "张三.c", "AC", 100],
  ["李四", "李四/题解.c", "WA", 98.7],
  ["谢伟", "谢伟/main.c", "AC", 100],
];

const rowsOf = ({ students }) =>
  students.map(({ student, program, verdict, score }) => [student, program, verdict, score]);
const read = (...path) => readFileSync(join(...path), "utf8");

describe.skipIf(lacks("gcc", "bwrap", "chromium"))("a class as it really arrives", () => {
  const openFile = useBrowser();
  let [cwd, graded] = [null, null];
  const rowOf = (name) => graded.students.find(({ student }) => student === name);

  beforeAll(async () => {
    const files = await classFiles();
    const wrapped = Object.entries(files).map(([name, file]) => [`class/作业一/${name}`, [file].flat()[0]]);
    cwd = folder({
      ...Object.fromEntries(wrapped),
      "class.zip": await zip({ ...files, "__MACOSX/._张三.c": "" }, WINDOWS),
      ".linkdiff/corpus/mine.in": POST_EXAMPLE,
    });
    for (const name of ["stale", "binary"]) chmodSync(join(cwd, "class/作业一", name, "a.out"), 0o755);
    graded = await report(["grade", "class", "--no-large", "--out", "out"], { cwd });
  });

  test("gets one row for each student, as a folder", () => {
    expect([rowsOf(graded), graded.exitCode]).toEqual([ROWS, 1]);
    expect(graded.cases.filter(({ group }) => !group)).toEqual([]);
  });

  test("gets the same rows as a zip from Windows, in shards, and leaves nothing behind", async () => {
    const env = { TMPDIR: folder() };
    for (const shard of ["1", "2"]) {
      const args = ["grade", "class.zip", "--no-large", "--shard", `${shard}/2`, "--json"];
      writeFileSync(join(cwd, `${shard}.json`), (await linkdiff(args, { cwd, env })).stdout);
    }
    expect(rowsOf(await report(["merge", "1.json", "2.json"], { cwd }))).toEqual(ROWS);
    expect([readdirSync(env.TMPDIR), readdirSync(join(cwd, "linkdiff-grades/students")).length]).toEqual([
      [],
      ROWS.length,
    ]);
  });

  test.each([
    ["essay", "no program among essay/report.docx"],
    ["packed", "packed.rar must be unpacked by hand"],
    ["torn", "torn.zip was not unpacked: it is damaged"],
    ["escaper", "its entry ../../../escaped.c would land outside it"],
    ["twice", "twice/first.c and twice/second.c each answer the sample"],
  ])("says why %s has no program", (student, reason) => {
    expect(rowOf(student).reason).toContain(reason);
  });

  test("tells the teacher and the student each their own next step for a missing program", () => {
    const [index, page] = ["out/index.html", "out/students/essay.html"].map((path) => read(cwd, path));
    for (const text of [index, read(cwd, "out/grades.csv")])
      expect(text).toContain("essay/report.docx; get the source file");
    expect([page.includes("Ask your teacher"), page.includes("grade again")]).toEqual([true, false]);
  });

  test("says which program was taken and which were left", () => {
    expect(rowOf("李四").notes).toEqual([
      expect.stringMatching(/Took 李四\/题解\.c.*Left 李四\/gen\.c \(prints none of its answers\)\.$/),
    ]);
    expect(rowOf("copies").grade.left).toEqual(["copies/main (1).c", "copies/report.md"]);
  });

  test("keeps names as text in the sheet, and flags identical sources", () => {
    const lines = read(cwd, "out/grades.csv").split("\r\n");
    expect(lines[0]).toMatch(/^\ufeffstudent,program,verdict,score,basic,search,sequences,limits,speed,/);
    expect(lines[3]).toMatch(/^'=1\+1,'=1\+1\.c,WA,0,0,0,0,0,,/);
    expect(lines.filter((line) => /found,(?:张三|谢伟),/.test(line)).map((line) => line.slice(0, 2))).toEqual([
      "张三",
      "谢伟",
    ]);
  });

  test("has a workbook whose names are text and whose scores are numbers", async () => {
    const rows = await workbookRows(join(cwd, "out/grades.xlsx"));
    expect(rows.map(({ A, D = null }) => [A, D])).toEqual([
      ["student", "score"],
      ...ROWS.map(([name, , , score]) => [name, score]),
    ]);
    expect(read(cwd, "out/grades.csv")).toContain("\r\n00202301,");
  });

  test("gives each student a page that names nobody else", () => {
    const pages = readdirSync(join(cwd, "out/students"));
    expect(pages.length).toBe(ROWS.length);
    // The borrower's own source names another student.
    for (const name of pages.filter((page) => page !== "borrower.html")) {
      const text = read(cwd, "out/students", name).replace(/<(style|script)[\s\S]*?<\/\1>/g, "");
      const named = ROWS.filter(
        ([student, program]) => text.includes(program ?? `>${student}<`) || text.includes(`>${student}<`),
      );
      expect([name, named.map(([student]) => `${student}.html`).filter((page) => page !== name)]).toEqual([name, []]);
    }
    expect(read(cwd, "out/students/borrower.html")).toContain("No such file");
  });

  test("has an index whose links lead to those pages, where a failed test opens", async () => {
    const { page, names, problems } = await openFile(join(cwd, "out/index.html"), {
      viewport: { width: 375, height: 667 },
    });
    expect([await names(), await page.locator("#identical li").allTextContents()]).toEqual([
      ROWS.map(([name]) => name),
      ["张三, 谢伟"],
    ]);
    await page.getByRole("link", { name: MARKUP }).click();
    expect(await page.locator("h1").textContent()).toBe(MARKUP);
    await page.goBack();
    await page.getByRole("link", { name: "李四" }).click();
    await page.locator(".group.failed summary").click();
    await page.locator(".group.failed button").first().click();
    expect(await page.locator("dialog[open]").innerText()).toMatch(/256×1[\s\S]*Expected\s+YES\s+Got\s+NO/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    expect(problems.filter((problem) => !problem.startsWith("file:"))).toEqual([]);
  });
});

describe.skipIf(lacks("gcc", "bwrap", "python3"))("grade", () => {
  test("does not take zipped sources in a language that it cannot run for copies", async () => {
    const cwd = folder({ "class.zip": await zip({ "a.kt": "fun a() {}", "b.kt": "fun b() {}" }) });
    const { students } = await report(["grade", "class.zip", "--no-large"], { cwd });
    expect(new Set(students.map(({ grade }) => grade.source)).size).toBe(2);
  });

  test("builds a student's files from Canvas under their own names, and takes the later of two uploads", async () => {
    const cwd = folder({
      "class.zip": await zip({
        "doejo_4101_77001_main-1.c": RIGHT.replace(LINK, '#include "board.h"'),
        "doejo_4101_77002_board-1.h": LINK,
        "doejo_LATE_4102_77003_main.c": RIGHT,
        "doejo_LATE_4102_77004_main-1.c": failsWhen("n == 256"),
        "wu_4104_text.html": `<html><body><h1>Link: Wu</h1><div>${typed(RIGHT)}</div></body></html>`,
      }),
    });
    const graded = await report(["grade", "class.zip", "--no-large"], { cwd });
    expect(rowsOf(graded)).toEqual([
      ["doejo_4101", "doejo_4101_77001_main-1.c", "AC", 100],
      ["doejo_4102", "doejo_LATE_4102_77004_main-1.c", "WA", 98.7],
      ["wu_4104", "wu_4104_text.html", "AC", 100],
    ]);
  });

  test("marks a program that was typed into Moodle, unless a file does as well", async () => {
    const page = `<html><body>${typed(RIGHT)}</body></html>`;
    const cwd = folder({
      "Jo Doe_511_assignsubmission_onlinetext_/onlinetext.html": page,
      "Jo Doe_511_assignsubmission_file_/report.pdf": "",
      "Jo Doe_512_assignsubmission_onlinetext_/onlinetext.html": page,
      "Jo Doe_512_assignsubmission_file_/a.c": own(RIGHT, "file"),
    });
    expect(rowsOf(await report(["grade", ".", "--no-large"], { cwd }))).toEqual([
      ["Jo Doe_511", "Jo Doe_511_assignsubmission_onlinetext_/onlinetext.html", "AC", 100],
      ["Jo Doe_512", "Jo Doe_512_assignsubmission_file_/a.c", "AC", 100],
    ]);
  });

  test("gives no mark in place of a file that the class's zip has lost, and a page to each long name", async () => {
    const long = "长".repeat(100);
    const files = {
      "a/main.c": [RIGHT, { password: "p" }],
      "a/draft.c": ALWAYS_NO,
      [`${long}1.c`]: RIGHT,
      [`${long}2.pdf`]: "",
    };
    const cwd = folder({ "class.zip": await zip(files) });
    const graded = await report(["grade", "class.zip", "--no-large", "--out", "out"], { cwd });
    expect(rowsOf(graded)).toEqual([
      ["a", null, "INCOMPLETE", null],
      [`${long}1`, `${long}1.c`, "AC", 100],
      [`${long}2`, null, "MISSING", 0],
    ]);
    expect([graded.students[0].reason, readdirSync(join(cwd, "out/students")).length]).toEqual([
      expect.stringMatching(/^a\/main\.c .* needs a password; export the class again/),
      3,
    ]);
  });

  test("does not mark a wrong draft in place of a program that needs a missing package", async () => {
    const cwd = folder({ "class/a/main.py": "import not_installed\n", "class/a/draft.c": ALWAYS_NO, "class/b.kt": "" });
    expect(rowsOf(await report(["grade", "class", "--no-large"], { cwd }))[0]).toEqual([
      "a",
      "a/main.py",
      "SKIPPED",
      null,
    ]);
  });

  test("knows students by their entry, sees progress, and names who got worse", async () => {
    const cwd = folder({ "renames/a.c": RIGHT, "improves.c": "int main(", "breaks.c": RIGHT, "withdraws/a.c": RIGHT });
    const args = ["grade", ".", "--no-large", "--baseline", "b.json"];
    expect((await linkdiff([...args, "--update-baseline"], { cwd })).exitCode).toBe(0);
    renameSync(join(cwd, "renames/a.c"), join(cwd, "renames/b.c"));
    rmSync(join(cwd, "withdraws/a.c"));
    for (const name of ["improves.c", "breaks.c"]) writeFileSync(join(cwd, name), failsWhen("n == 256"));
    const { stdout, exitCode } = await linkdiff(args, { cwd });
    expect(stdout).toMatch(
      /Newly failing \(2\)\n {2}breaks .*\n {2}withdraws .*\nImproved \(1\)\n {2}improves .*\nUnchanged \(1\)\n {2}renames\n[\s\S]*2 regressions: breaks, withdraws\./,
    );
    expect(exitCode).toBe(1);
  });

  test("runs a corpus only when asked, and gives it no points", async () => {
    const files = { "class/a/main.c": failsWhen("grid[r1][c1] == 4242"), "class/a/old.c": RIGHT };
    const cwd = folder({ ...files, "mine/rare.in": "1 2\n4242 4242\n1\n1 1 1 2\n" });
    const graded = await report(["grade", "class", "--no-large", "--corpus", "mine", "--exclude", "old.*"], { cwd });
    expect(rowsOf(graded)).toEqual([["a", "a/main.c", "WA", 100]]);
  });

  test("runs nothing unconfined unless it is told to", async () => {
    const [cwd, env] = [folder({ "class/a.kt": "" }), { PATH: folder() }];
    const { stderr, exitCode } = await linkdiff(["grade", "class", "--no-large"], { cwd, env });
    expect([exitCode, stderr]).toEqual([2, expect.stringMatching(/bwrap\) is not installed.*--sandbox off/)]);
    expect(existsSync(join(cwd, "linkdiff-grades"))).toBe(false);
    const { students, notes } = await report(["grade", "class", "--no-large", "--sandbox", "off"], { cwd, env });
    expect([students.length, notes[0]]).toEqual([1, expect.stringContaining("No sandbox")]);
  });

  test.each([
    ["missing", "cannot read missing: no such file or folder"],
    ["empty", "empty holds no students"],
    ["a.c", "a.c is neither a folder nor a .zip file"],
    ["torn.zip", "cannot unpack torn.zip: it is damaged, or is no zip"],
  ])("refuses the class %s in one line", async (name, message) => {
    const { stderr, exitCode } = await linkdiff(["grade", name], {
      cwd: folder({ "empty/.keep": "", "a.c": "", "torn.zip": "PK" }),
    });
    expect([exitCode, stderr.split("\n")]).toEqual([2, [expect.stringContaining(message), ""]]);
  });
});
