import { existsSync } from "node:fs";
import { join } from "node:path";
import { writeAnswers } from "../../puzzle/answer.ts";
import type { Input } from "../../puzzle/board.ts";
import { describeRules, HDU_RULES, type Rules } from "../../puzzle/rules.ts";
import { SAMPLE } from "../../puzzle/sample.ts";
import { writeInput } from "../../puzzle/text/write.ts";
import { UserError } from "../../puzzle/user-error.ts";
import { count } from "../../puzzle/wording.ts";
import { rightAnswers } from "../../solvers/truth.ts";
import { readPackageFile } from "../package-files.ts";
import { writeWhole } from "./stored.ts";
import type { TestCase } from "./test-case.ts";

/** Paths in the folder, each with a way to make its text. */
type Files = [path: string, text: () => string][];

export function testFiles(stem: string, answerExtension: string, input: Input, rules: Rules): Files {
  return [
    [`${stem}.in`, () => writeInput(input)],
    [`${stem}.${answerExtension}`, () => writeAnswers(rightAnswers(input, rules))],
  ];
}

/** Tests run in order of name, so the number keeps the small ones first. */
export function stemOf(name: string, at: number): string {
  return `${String(at + 1).padStart(3, "0")}-${name.replace(/[^A-Za-z0-9]+/g, "-").replace(/^-|-$/g, "")}`;
}

function statement(rules: Rules): string {
  const sameCell =
    rules.sameCell === "either"
      ? "A query never names one tile twice."
      : `If a query names one tile twice, the answer is \\texttt{${rules.sameCell.toUpperCase()}}.`;
  return readPackageFile("assets/package/problem.en.tex")
    .replace("@RULES@", describeRules(rules))
    .replace("@SAME_CELL@", sameCell)
    .replace("@MAX_TILE@", String(rules.maxTile));
}

function icpc(cases: readonly TestCase[], rules: Rules): Files {
  const usual = rules.turns === HDU_RULES.turns && !rules.border;
  const defines = `#define TURNS ${rules.turns}\n#define BORDER ${Number(rules.border)}\n#define SAME_CELL ${Number(rules.sameCell === "yes")}\n`;
  const program = (folder: string, name: string): Files[number] => [
    `submissions/${folder}/${name}.cpp`,
    () => readPackageFile(`cpp-reference/${name}.cpp`),
  ];
  const showsSlowness = usual && rules.sameCell !== "no" && cases.some(({ large }) => large);
  return [
    [
      "problem.yaml",
      () =>
        `name: Lianliankan\nsource: After HDU 1175\nlimits:\n  memory: ${usual ? 32 : 256}\nvalidator_flags: case_sensitive\n`,
    ],
    ["problem_statement/problem.en.tex", () => statement(rules)],
    [
      "input_validators/validate.cpp",
      () => `#define MAX_TILE ${rules.maxTile}\n${readPackageFile("assets/package/validate.cpp")}`,
    ],
    ["submissions/accepted/reference.cpp", () => defines + readPackageFile("cpp-reference/reference.cpp")],
    program("wrong_answer", "blog2-wrong"),
    ...(showsSlowness ? [program("time_limit_exceeded", "blog2-correct")] : []),
    ...(rules.maxTile >= 4 ? testFiles("data/sample/1", "ans", SAMPLE, rules) : []),
    ...cases.flatMap(({ name, input }, at) => testFiles(`data/secret/${stemOf(name, at)}`, "ans", input, rules)),
  ];
}

function oj(cases: readonly TestCase[], rules: Rules): Files {
  return cases.flatMap(({ name, input }, at) => testFiles(`test/${stemOf(name, at)}`, "out", input, rules));
}

export const LAYOUTS = { icpc, oj } as const;

/** Writes all of the files or, if any is in the way and may not be replaced, none. */
export async function writeFiles(folder: string, files: Files, force: boolean): Promise<void> {
  const inTheWay = files.map(([path]) => join(folder, path)).filter((path) => existsSync(path));
  if (inTheWay.length > 0 && !force) {
    throw new UserError(
      `${count(inTheWay.length, "file")} would be overwritten, such as ${inTheWay[0]}. Nothing was written: name another folder, or give --force.`,
    );
  }
  for (const [path, text] of files) await writeWhole(join(folder, path), text());
}
