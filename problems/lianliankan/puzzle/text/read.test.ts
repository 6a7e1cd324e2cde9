import fc from "fast-check";
import { encode } from "iconv-lite";
import { describe, expect, test } from "vitest";
import { POST_EXAMPLE, SAMPLE_TEXT } from "../../../../tests/support/cli.ts";
import { anyPuzzle } from "../../../../tests/support/solving.ts";
import { decode } from "../../../../text/decode.ts";
import { InputError } from "../../../../text/input-error.ts";
import { inEnglish, worded } from "../../../../words/phrase.ts";
import { zh } from "../../../../words/zh/catalogue.ts";
import { SAMPLE } from "../sample.ts";
import { joinParts, readInput, readParts } from "./read.ts";
import { validate as validateInPhrases } from "./validate.ts";
import { writeInput } from "./write.ts";

const validate = (pieces, maxTile) => inEnglish(validateInPhrases(pieces, maxTile));
const canonical = (text) => writeInput(readInput(text));
const utf16 = Buffer.from(`\ufeff${SAMPLE_TEXT.replaceAll("\n", "\r\n")}`, "utf16le");

const FORMS = {
  CRLF: SAMPLE_TEXT.replaceAll("\n", "\r\n"),
  CR: SAMPLE_TEXT.replaceAll("\n", "\r"),
  "a byte-order mark": `\ufeff${SAMPLE_TEXT}`,
  "UTF-16 LE": utf16,
  "UTF-16 BE": Buffer.from(utf16).swap16(),
  tabs: SAMPLE_TEXT.replaceAll(" ", "\t"),
  "no-break spaces": SAMPLE_TEXT.replaceAll(" ", "\u00a0"),
  "full-width spaces": SAMPLE_TEXT.replaceAll(" ", "\u3000"),
  "full-width digits": SAMPLE_TEXT.replaceAll("4", "４"),
  "blank lines": SAMPLE_TEXT.replaceAll("\n", "\n\n"),
  "indented lines": SAMPLE_TEXT.replace(/^(?=\d)/gm, "    "),
  "a title": `Sample Input\n${SAMPLE_TEXT}`,
  "a Chinese title": `样例输入：\n${SAMPLE_TEXT}`,
  "the sample output below": `${SAMPLE_TEXT}Sample Output\nYES\n`,
  "a final Ctrl-Z": `${SAMPLE_TEXT}\u001a`,
  "no closing line": SAMPLE_TEXT.slice(0, -4),
  "no final newline": SAMPLE_TEXT.trimEnd(),
  "one long line": SAMPLE_TEXT.replaceAll("\n", " "),
  "one number on each line": SAMPLE_TEXT.replaceAll(" ", "\n"),
};

describe.each(Object.entries(FORMS))("with %s", (_name, form) => {
  const bytes = Buffer.from(form);

  test("it reads as the clean file does, wherever the chunks break", () => {
    for (const size of [2, 3, 7, 1000]) {
      const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
        bytes.subarray(at * size, (at + 1) * size),
      );
      expect(writeInput(joinParts(readParts(decode(chunks), "a.in")))).toBe(SAMPLE_TEXT);
    }
  });

  test("the validator objects", () => {
    expect(validate(decode([bytes]), 9).departures).not.toEqual([]);
  });
});

test("the sample is what we write, and is valid", () => {
  expect(writeInput(SAMPLE)).toBe(SAMPLE_TEXT);
  expect(validate([SAMPLE_TEXT], 9)).toEqual({
    departures: [],
    counts: { boards: 2, queries: 6 },
    summary: "2 boards and 6 queries",
  });
});

test("the second post's example reads without its query count", () => {
  expect(canonical("3 4\n1 1 0 5\n0 0 0 0\n5 0 1 0\n3 1 1 4\n")).toBe(POST_EXAMPLE);
});

test.each([
  ["", "a.in:1: there is no board"],
  ["99999999 99999999\n", "a.in:1: a board of 99999999×99999999"],
  ["0 3\n", "a.in:1: a board of 0×3"],
  ["1 2\n1 x\n", 'a.in:2: "x" in row 1 of the 1×2 board is not a whole number'],
  ["1 2\n1 -1\n", 'a.in:2: "-1" in row 1'],
  ["1 2\n1 2147483648\n", "is above 2147483647"],
  ["2 3\n1 1\n0 0 0\n1\n1 1 1 2\n", "a.in:2: row 1 of the 2×3 board should be a line of 3 numbers, but this one has 2"],
  [
    "2 3\n1 1 0 0\n0 0 0\n1\n1 1 1 2\n",
    "a.in:2: row 1 of the 2×3 board should be a line of 3 numbers, but this one has 4",
  ],
  ["2 3\n1 1 0\n0 0\n1\n1 1 1 2\n0 0\n", "a.in:3: row 2 of the 2×3 board"],
  ["1 2\n1 1\n1\n1 1 1 3\n", "a.in:4: query 1 of 1 names row 1, column 3, which is off the 1×2 board"],
  ["1 2\n1 1\n1\n0 0 0 1\n", "both count from 1"],
  ["1 2\n1 1\n2\n1 1 1 2\n0 0\n", "a.in:5: query 2 of 2 should be a line of 4 numbers"],
  ["1 2\n1 1\n1\n1 1 1 2\n1 2 1 1\n0 0\n", "a.in:5: a board's size should be a line of 2 numbers"],
  ["1 2\n1 1\n2000000000\n", "the input ends where query 1 of 2000000000 should be"],
  [`${POST_EXAMPLE}1 2\n`, 'a.in:8: "1 2" follows the closing "0 0" of line 7'],
])("%j is refused with its line and cause", (text, message) => {
  expect(() => readInput(text, "a.in")).toThrow(message);
});

test("an error and the odd line before it can both be put into Chinese", () => {
  const { departures } = validateInPhrases(["1 2\n1\n1\n1\n1 1 1 3\n"], 9);
  expect(worded(departures, zh).map(({ cause }) => cause)).toEqual([
    '棋盘（1×2）的第 1 行应为一行 2 个数，但这一行有 1 个："1"；继续往下读，在第 5 行出错：' +
      "第 1 个询问（共 1 个）中的第 1 行第 3 列不在 1×2 的棋盘内（行号和列号都从 1 开始）",
  ]);
});

test("the validator lists each departure once, with its first line and a count", () => {
  const text = `1 1000\r\n${"0 ".repeat(999)}012\r\n50\n${"1 1 1 2\n".repeat(50)}`;
  expect(validate([text], 9).departures.map(({ line, lines, cause }) => [line, lines, cause.slice(0, 20)])).toEqual([
    [1, 2, "the line ends in CR "],
    [1, 1, "a board of 1×1000: r"],
    [2, 1, "a number with a lead"],
    [2, 1, "kind 12 is above --m"],
    [3, 1, "50 queries: the stat"],
    [53, 1, 'the closing "0 0" li'],
  ]);
});

describe("a line too long to hold", () => {
  const boards = SAMPLE_TEXT.slice(0, -4).repeat(3000);
  const line = boards.replaceAll("\n", " ");
  const causes = (text) => validate([text], 9).departures.map(({ line, lines, cause }) => `${line} ${lines} ${cause}`);

  test.each([4099, 1e6])("reads as the clean file does, in pieces of %i", (size) => {
    const pieces = `title ${line}\r\n${line}0 0`.match(new RegExp(`[^]{1,${size}}`, "g"));
    expect(writeInput(joinParts(readParts(pieces, "a.in")))).toBe(`${boards}0 0\n`);
  });

  test("has the departures of its text, and none from where it was cut", () => {
    const tooMany = "1 1 a board's size should be a line of 2 numbers, but this one has more than 10,000";
    expect(causes(`${line}0 0\n`)).toEqual([tooMany]);
    expect(causes(`${line} ${line} 0 0\n`)).toEqual([tooMany, "1 1 more than one space between numbers"]);
  });

  test("may not end inside an item", () => {
    expect(() => readInput(`${line}1 2 1\n1 1 1 1 1 2\n`, "a.in")).toThrow("a.in:1: a board's size should be a line");
  });
});

test("a board with very many queries is still one board", () => {
  const text = `1 2\n1 1\n10000\n${"1 1 1 2\n1 2 1 1\n".repeat(5000)}0 0\n`;
  expect(canonical(text)).toBe(text);
  expect(validate([text], 9)).toMatchObject({ counts: { boards: 1, queries: 10_000 } });
});

test("the validator counts the departures that it has no room to list, and still names the error", () => {
  const titles = Array.from({ length: 1500 }, (_, at) => `title ${at}\n`).join("");
  expect(validate([`${titles}0 3\n`], 9).departures.slice(1000)).toEqual([
    { line: 1001, lines: 500, cause: expect.stringContaining("only the first 1,000") },
    { line: 1501, lines: 1, cause: expect.stringContaining("a board of 0×3") },
  ]);
});

test("what is written reads back the same", () => {
  fc.assert(
    fc.property(fc.array(anyPuzzle, { maxLength: 3 }), (input) => {
      expect(readInput(writeInput(input))).toEqual(input);
    }),
  );
});

test("a damaged file is read or refused, and passes the validator only if it is canonical", () => {
  const edit = fc.tuple(
    fc.nat(SAMPLE_TEXT.length),
    fc.nat(4),
    fc.oneof(fc.string({ unit: "binary", maxLength: 3 }), fc.stringMatching(/^[0-9 \n\r]{0,4}$/)),
  );
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 3 }), (edits) => {
      const text = edits.reduce(
        (damaged, [at, cut, put]) => damaged.slice(0, at) + put + damaged.slice(at + cut),
        SAMPLE_TEXT,
      );
      let read: string | undefined;
      try {
        read = canonical(text);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
      if (validate([text], 2 ** 31 - 1).departures.length === 0) expect(read).toBe(text);
    }),
    { numRuns: 3000 },
  );
});

test.each([
  ["titles", `样例输入\n${SAMPLE_TEXT}样例输出\nYES\n`],
  ["a title after a long run of numbers", `${SAMPLE_TEXT}${"\n".repeat(200)}输出：\nYES\n`],
  ["full-width digits and spaces", SAMPLE_TEXT.replace("3 4", "３\u3000４")],
])("a file in GBK with %s reads like its twin in UTF-8", (_name, text) => {
  for (const bytes of [encode(text, "gbk"), Buffer.from(text)]) {
    const chunks = [bytes.subarray(0, 100), bytes.subarray(100)];
    expect(writeInput(joinParts(readParts(decode(chunks), "a.in")))).toBe(SAMPLE_TEXT);
  }
});

test("a text that is refused half-way is closed", () => {
  const pieces = (function* () {
    yield* ["1 2\n", "1 x\n", "1\n"];
  })();
  expect(() => [...readParts(pieces, "a.in")]).toThrow("a.in:2");
  expect(pieces.next().done).toBe(true);
});
