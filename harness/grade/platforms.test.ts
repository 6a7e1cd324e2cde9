import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { folder } from "../../tests/support/cli.ts";
import { zip } from "../../tests/support/zip.ts";
import { readClass } from "./roster.ts";

const PROGRAM = "#include <stdio.h>\nint main() { puts(0); }\n";
const classOf = (names) => folder(Object.fromEntries(names.split(", ").map((name) => [name, PROGRAM])));
const read = (path) => readClass(path, folder(), [], []);
const filesOf = (students) =>
  Object.fromEntries(students.map(({ name, files }) => [name, files.map(({ path }) => basename(path)).join(" ")]));

test.each([
  [
    "doejo_4101_77001_main.cpp, doejo_4101_77002_board-1.h, doejo_LATE_4102_77003_main-2.cpp",
    { doejo_4101: "main.cpp board.h", doejo_4102: "main.cpp" },
  ],
  ["doejo_4101_77001_main.cpp, doejo_4101_77002_gen.cpp", { doejo_4101: "main.cpp gen.cpp" }],
  [
    "张三_11_21_a_1_2_b.c, li_12_22_hdu-1175.c, wu_13_23_x.c, wu_13_24_x.txt, key.c",
    { 张三_11: "a_1_2_b.c", li_12: "hdu-1175.c", wu_13: "x.c x.txt", key: "key.c" },
  ],
  ["LATE_anon_x9Yz2_7_a.c, LATE_anon_x9Yz2_8_a.h, anon_12345_9_a.c", { anon_x9Yz2: "a.c a.h", anon_12345: "a.c" }],
  ["li_12_text.html", { li_12: "typed.txt" }],
  [
    "Jo Doe_511_assignsubmission_file_/a.c, Jo Doe_511_assignsubmission_onlinetext_/onlinetext.html, Jo Doe_512_assignsubmission_file/a-1.c",
    { "Jo Doe_511": "a.c typed.txt", "Jo Doe_512": "a-1.c" },
  ],
  [
    "J. Doe_511_assignsubmission_file_my_a.c, J. Doe_511_assignsubmission_file_a-1.h, J. Doe_511_assignsubmission_onlinetext_onlinetext.html",
    { "J. Doe_511": "a-1.h my_a.c typed.txt" },
  ],
  ["hw/Jo_511_assignsubmission_file/a.c, hw/Jo_511_assignsubmission_file/b.c", { Jo_511: "a.c b.c" }],
])("a platform's %s", async (names, students) => {
  expect(filesOf(await read(classOf(names)))).toEqual(students);
});

test.each([
  "2023_01_li.cpp, 2023_01_wang.cpp",
  "2023_1_1_li.cpp, 2023_1_2_wang.cpp",
  "cs_101_2023001_li.cpp",
  "cs_101_2023001_li.cpp, cs_101_2023002_wang.docx",
  "cs_101_2023001_main.cpp, cs_101_2023002_main.cpp",
  "cs_101_2023001_li.cpp, cs_101_2023002_wang.cpp, cs_102_2023003_wu.cpp, cs_103_2023004_xu.cpp",
  "cs_101_2023001_li.cpp, cs_101_2023002_wang.cpp, ee_202_2023003_li.cpp, ma_303_2023004_xu.cpp",
  "cs_101_2023001_li.cpp, cs_101_2023002_wang.cpp, cs_101_2023003_main.cpp",
  "li_2023_1_main.cpp, wang_2023_2_main.cpp",
  "li_2023001_1175_main.cpp, wang_2023002_1175_main.cpp",
])("%s is from no platform", async (names) => {
  const stems = names.split(", ").map((name) => name.replace(/\.\w+$/, ""));
  expect((await read(classOf(names))).map(({ name }) => name)).toEqual(stems);
});

test("a numbered name stays if another file uses it", async () => {
  const root = folder({ "li_1_5_main-1.c": '#include "part-1.h"', "li_1_6_part-1.h": "" });
  expect(filesOf(await read(root))).toEqual({ li_1: "main.c part-1.h" });
});

test.each([
  ["paragraphs", "<p>if a &lt; b:</p>\n<p>&nbsp; &nbsp; f(<a href='x'>a</a>)</p>", "if a < b:\n    f(a)\n"],
  ["line breaks", "<div>if a:<br />\n\tf(&quot;a  b&quot;)</div>", 'if a:\n\tf("a  b")\n'],
  ["a numbered list", "<ol><li>a</li><li>b</li></ol>", "a\nb\n"],
  ["a block of code", "<p>Mine:</p><pre><code>a\n  b</code></pre><pre>c</pre>", "Mine:\n```\na\n  b\nc\n```\n"],
])("text that was typed as %s keeps its lines", async (_name, body, text) => {
  const page = `<!DOCTYPE html><html><head><title>T</title></head><body>${body}</body></html>`;
  const bytes = await zip({ "Jo_5_assignsubmission_onlinetext/onlinetext.html": page });
  const [{ files }] = await read(join(folder({ "class.zip": bytes }), "class.zip"));
  expect(readFileSync(files[0].path, "utf8")).toBe(text);
});
