import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder } from "../../tests/support/cli.ts";
import { MACOS, WINDOWS, zip } from "../../tests/support/zip.ts";
import { inEnglish } from "../../words/phrase.ts";
import { readClass } from "./roster.ts";

const studentsOf = async (path, exclude = []) => inEnglish(await readClass(path, folder(), exclude, []));
const namesOf = (students) =>
  Object.fromEntries(students.map(({ name, files }) => [name, files.map((file) => file.name)]));
const empty = (...names) => Object.fromEntries(names.map((name) => [name, ""]));
const zipped = async (files, options) => join(folder({ "class.zip": await zip(files, options) }), "class.zip");

test.each([
  ["two wrappers", ["x/y/a.c", "x/y/b/1.c", "x/.DS_Store"], { a: ["a.c"], b: ["b/1.c"] }],
  ["one student", ["x/a/main.c", "x/a/gen.c"], { a: ["a/gen.c", "a/main.c"] }],
  [
    "one student's several entries",
    ["a.cpp", "a.h", "a.docx", "b.1/x"],
    { a: ["a.cpp", "a.docx", "a.h"], "b.1": ["b.1/x"] },
  ],
  [
    "dots in names",
    ["2021.07.c", "2021.08", "li.si.py"],
    { 2021.07: ["2021.07.c"], 2021.08: ["2021.08"], "li.si": ["li.si.py"] },
  ],
  ["a student called build", ["build/a.c", "b/Debug/a.c"], { b: [], build: ["build/a.c"] }],
])("a class with %s", async (_name, files, students) => {
  expect(namesOf(await studentsOf(folder(empty(...files))))).toEqual(students);
});

test.each([
  ["gen*", { a: ["a/1.c", "a/old/2.c"], b: ["b.c"] }],
  ["a/old/", { a: ["a/1.c", "a/gen.c"], b: ["b.c"] }],
  ["w/a/*.c", { a: ["a/old/2.c"], b: ["b.c"] }],
])("--exclude %s", async (glob, students) => {
  expect(namesOf(await studentsOf(folder(empty("w/a/1.c", "w/a/gen.c", "w/a/old/2.c", "w/b.c")), [glob]))).toEqual(
    students,
  );
});

test.each([
  ["Windows", WINDOWS, ["谢伟/a.c", "王芳\\源.c"], ["王芳", "谢伟"]],
  ["Windows, which pass for UTF-8,", WINDOWS, ["谢强.c", "郑伟.c"], ["谢强", "郑伟"]],
  ["macOS", MACOS, ["王芳/a.c", "Jose\u0301.c"], ["José", "王芳"]],
])("names from %s come out right", async (_system, options, files, names) => {
  expect((await studentsOf(await zipped(empty(...files), options))).map(({ name }) => name)).toEqual(names);
});

const nested = async (depth) => (depth === 0 ? "" : zip({ "in.zip": await nested(depth - 1) }));

/** The last place that says how large the entry is unpacked. */
async function claiming(size, content) {
  const bytes = await zip({ "a.c": content }, { dataDescriptor: true });
  bytes.writeUInt32LE(size, bytes.lastIndexOf("PK\x01\x02") + 24);
  return bytes;
}

test.each([
  ["is too large", () => claiming(2 ** 30, "x"), "limit of 100 MB"],
  ["understates its size", () => claiming(10, "x".repeat(1e6)), "damaged"],
  ["is nested too deep", () => nested(4), "limit of 3 archives"],
  ["has a password", () => zip({ "a.c": "x" }, { password: "p", zipCrypto: true }), "needs a password"],
  ["has a name too long", () => zip(empty(`${"x".repeat(300)}.c`)), "name is too long"],
  ["has a file where a folder is", () => zip(empty("a", "a/b.c")), "twice"],
])("an inner zip that %s costs only its own row", async (_name, make, trouble) => {
  const [first, second] = await studentsOf(folder({ "a.zip": await make(), "b.c": "" }));
  expect([first.files, first.troubles, second.files.length]).toEqual([[], [expect.stringContaining(trouble)], 1]);
});

test("an editor's large files do not count towards the limit", async () => {
  const bytes = await zip({ "main.c": "x", ".vs/big.c": "x" }, { dataDescriptor: true });
  bytes.writeUInt32LE(2 ** 30, bytes.lastIndexOf("PK\x01\x02") + 24);
  expect(namesOf(await studentsOf(folder({ "a.zip": bytes })))).toEqual({ a: ["a.zip/main.c"] });
});

test("no link is followed, in a folder or in a zip", async () => {
  const root = folder({
    "secret.c": "secret",
    "class/b.zip": await zip({ "a.c": ["../../secret.c", { unixMode: 0o120777 }] }),
  });
  symlinkSync(join(root, "secret.c"), join(root, "class/a.c"));
  const [a, b] = await studentsOf(join(root, "class"));
  expect([a.files, a.troubles, readFileSync(b.files[0].path, "utf8")]).toEqual([
    [],
    [expect.stringContaining("link")],
    "",
  ]);
});
