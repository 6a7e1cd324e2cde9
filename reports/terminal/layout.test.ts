import fc from "fast-check";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { field, PLAIN_STYLE, table, wrap } from "./layout.ts";

test("wrapping loses nothing, keeps within the width, and starts no line with a closing mark", () => {
  const word = fc.constantFrom("marks ", "标记", "剪枝，", "（对拍）", "n 和 m。", "“0 0”");
  fc.assert(
    fc.property(fc.array(word, { minLength: 1, size: "medium" }), fc.integer({ min: 8, max: 40 }), (words, width) => {
      const lines = wrap(words.join("").trim(), width);
      expect(lines.join("").replaceAll(" ", "")).toBe(words.join("").replaceAll(" ", ""));
      expect(lines.filter((line) => stringWidth(line) > width || /^[，。）” ]/.test(line))).toEqual([]);
    }),
  );
});

test("columns and labels line up beside wide characters", () => {
  expect(
    table([
      ["张三.c", "WA"],
      ["li.cpp", "AC"],
    ]),
  ).toEqual(["张三.c  WA", "li.cpp  AC"]);
  expect(["正确答案", "Got"].flatMap((label) => field(label, ["NO"], PLAIN_STYLE.paint))).toEqual([
    "  正确答案  NO",
    "  Got       NO",
  ]);
});
