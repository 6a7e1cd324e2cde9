import { expect, test } from "vitest";
import { namesAfter, testsAmong } from "./test-names.ts";

test.each([
  [["9.in", "9.out", "10.in", "10.out"], "11.in", "11.out"],
  [["t/01", "t/01.a"], "02", "02.a"],
  [["input/input3.txt", "output/output3.txt"], "input4.txt", "output4.txt"],
  [["input/input.txt", "input/output.txt"], "input1.txt", "output1.txt"],
  [["LINK7.IN", "LINK7.ANS"], "LINK8.IN", "LINK8.ANS"],
  [["sample/1.in", "sample/1.ans", "secret/061-last.in", "secret/061-last.ans"], "062-new-case.in", "062-new-case.ans"],
  [["in/1.in", "out/1.out"], "2.in", "2.out"],
  [["sample.in", "sample.out"], "001-new-case.in", "001-new-case.out"],
  [["5.in"], "006-new-case.in", "006-new-case.ans"],
])("after %j come %s and %s", (files, input, answers) => {
  expect(namesAfter(testsAmong(files), ["new case"])).toEqual([{ input, answers }]);
});

test("inputs that are meant to be invalid, and the stubs of macOS, are no tests", () => {
  expect(testsAmong(["data/invalid_input/1.in", "__MACOSX/._1.in", "problem.txt"])).toEqual([]);
});
