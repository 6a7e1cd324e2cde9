import { closeSync, openSync, readFileSync, symlinkSync, writeFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder } from "../../tests/support/cli.ts";
import { MACOS, WINDOWS, zip } from "../../tests/support/zip.ts";
import { inEnglish } from "../../words/phrase.ts";
import { readClass } from "./roster.ts";

const studentsOf = async (path, exclude = []) => inEnglish(await readClass(path, folder(), exclude, []));
const namesOf = (students) =>
  Object.fromEntries(students.map(({ name, files }) => [name, files.map((file) => file.name)]));
const textsOf = (students) =>
  Object.fromEntries(students.map(({ name, files }) => [name, files.map(({ path }) => readFileSync(path, "utf8"))]));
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
  [
    "macOS, in several alphabets,",
    MACOS,
    ["王芳.c", "Νίκος.c", "Иван/α.c", "Ли.c", "λ.c"],
    ["Νίκος", "λ", "Иван", "Ли", "王芳"],
  ],
  ["macOS, all of which pass for GBK,", MACOS, ["Федя.c", "Тана.c", "αλα.c"], ["αλα", "Тана", "Федя"]],
  ["Windows, with only 源 to go by,", WINDOWS, ["源.c", "b.c"], ["b", "源"]],
  [
    "Windows, in neither encoding,",
    { ...MACOS, encodeText: (text) => new Uint8Array(Buffer.from(text, "latin1")) },
    ["Zoé.c", "Zoë.c"],
    ["Zo%e9", "Zo%eb"],
  ],
])("names from %s come out right", async (_system, options, files, names) => {
  expect((await studentsOf(await zipped(empty(...files), options))).map(({ name }) => name)).toEqual(names);
});

test("a name from Windows changes none from macOS in the same zip", async () => {
  const path = await zipped({ "王芳.c": ["", MACOS], "Иван.c": ["", MACOS], "李四/源.c": ["", WINDOWS] });
  expect(namesOf(await studentsOf(path))).toEqual({ 王芳: ["王芳.c"], Иван: ["Иван.c"], 李四: ["李四/源.c"] });
});

test.runIf(process.platform === "linux")("names that unzipping left in GBK are read", async () => {
  const root = folder();
  for (const name of ["张三", "李四"])
    writeFileSync(Buffer.concat([Buffer.from(`${root}/`), WINDOWS.encodeText(`${name}.c`)]), name);
  expect(textsOf(await studentsOf(root))).toEqual({ 张三: ["张三"], 李四: ["李四"] });
});

test("names that the disk cannot hold cost nothing, and stay apart", async () => {
  const long = "长".repeat(100);
  const files = {
    [`${long}1.c`]: "1",
    [`${long}2/${long}.c`]: "2",
    [`deep/${"folder/".repeat(900)}a.c`]: "3",
    "a.c/b.c": "4",
    "a.c": "5",
  };
  expect(textsOf(await studentsOf(await zipped(files)))).toEqual({
    [`${long}1`]: ["1"],
    [`${long}2`]: ["2"],
    deep: ["3"],
    "a.c": ["4"],
    a: ["5"],
  });
});

const renamed = (bytes, from, to) => Buffer.from(bytes.toString("latin1").replaceAll(from, to), "latin1");
const classWith = (files) => zip({ "a/old.c": "old", "b.c": "b", ...files }, { level: 0, dataDescriptor: true });

test.each([
  ["is damaged", async () => renamed(await classWith({ "a/new.c": "right" }), "right", "wrong"), "damaged"],
  ["has a password", () => classWith({ "a/new.c": ["x", { password: "p" }] }), "needs a password"],
  ["comes twice", async () => renamed(await classWith({ "a/new.c": "new" }), "new.c", "old.c"), "twice"],
  ["leads out", async () => renamed(await classWith({ "a/xx/xx/new.c": "" }), "xx/xx", "../.."), "outside"],
  [
    "is too large by itself",
    async () => withLastSize(3 * 2 ** 30, await classWith({ "a/out.txt": "x" })),
    "limit of 2,048 MB",
  ],
])("an entry of the class that %s is lost to its own student alone", async (_name, make, cause) => {
  const [a, b] = await studentsOf(join(folder({ "class.zip": await make() }), "class.zip"));
  expect([a.lost, b.lost, textsOf([b])]).toEqual([[expect.stringContaining(cause)], [], { b: ["b"] }]);
});

test("an exact duplicate, or a report with a password, is no loss", async () => {
  const bytes = renamed(await classWith({ "a/new.c": "old", "a/r.pdf": ["x", { password: "p" }] }), "new.c", "old.c");
  const [a] = await studentsOf(join(folder({ "class.zip": bytes }), "class.zip"));
  expect([a.lost, textsOf([a])]).toEqual([[], { a: ["old", ""] }]);
});

test("an entry whose two headers disagree on a flag is read", async () => {
  const bytes = await zip({ "a.c": "a" }, { dataDescriptor: true });
  bytes[bytes.lastIndexOf("PK\x01\x02") + 8] &= ~8;
  expect(textsOf(await studentsOf(folder({ "a.zip": bytes })))).toEqual({ a: ["a"] });
});

test("a zip of over 4 GiB opens", async () => {
  // The hole in this sparse file stands for a video.
  const hole = 5 * 2 ** 30;
  const bytes = await zip({ "a.c": "a", "b.c": "b" }, { offset: hole, zip64: true });
  const path = join(folder(), "class.zip");
  const file = openSync(path, "w");
  writeSync(file, bytes, 0, bytes.length, hole);
  closeSync(file);
  expect(textsOf(await studentsOf(path))).toEqual({ a: ["a"], b: ["b"] });
});

const nested = async (depth) => (depth === 0 ? "" : zip({ "in.zip": await nested(depth - 1) }));

/** The last place that says how large the entry is unpacked. */
function withLastSize(size, bytes) {
  bytes.writeUInt32LE(size, bytes.lastIndexOf("PK\x01\x02") + 24);
  return bytes;
}

const claiming = async (size, content) => withLastSize(size, await zip({ "a.c": content }, { dataDescriptor: true }));

test.each([
  ["is too large", () => claiming(2 ** 30, "x"), "limit of 100 MB"],
  ["understates its size", () => claiming(10, "x".repeat(1e6)), "damaged"],
  ["is nested too deep", () => nested(4), "limit of 3 archives"],
  ["has a password", () => zip({ "a.c": "x" }, { password: "p", zipCrypto: true }), "needs a password"],
  ["has two files of one name", async () => renamed(await zip({ "x.c": "1", "y.c": "2" }), "y.c", "x.c"), "twice"],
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
