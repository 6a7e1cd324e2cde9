// The puzzle's tests, statement and programs as an ICPC problem package.
import { readPackageFile } from "../../../harness/package-files.ts";
import { hydroConfig, type NamedTest, secretFiles, testFiles } from "../../../harness/store/judge-layouts.ts";
import type { TestCase } from "../../../harness/store/test-case.ts";
import type { Files } from "../../../harness/store/write-files.ts";
import { rightAnswers } from "../../../solvers/truth.ts";
import { writeAnswers } from "../puzzle/answer.ts";
import type { Input, Puzzle } from "../puzzle/board.ts";
import { HDU_RULES, JUDGE_LIMITS, type Rules } from "../puzzle/rules.ts";
import { SAMPLE } from "../puzzle/sample.ts";
import { writeInput } from "../puzzle/text/write.ts";
import { hydroTests } from "./hydro.ts";
import { statementFiles } from "./statement.ts";

function textsOf(input: Input, rules: Rules): Pick<NamedTest, "input" | "answer"> {
  return { input: () => writeInput(input), answer: () => writeAnswers(rightAnswers(input, rules)) };
}

/** The judge's own time. Its 32 MB is not kept, as Java cannot start on DOMjudge with 128 MB or less. */
const LIMITS = { seconds: JUDGE_LIMITS.others.cpuSeconds, mb: 256 };

function forHydro(cases: readonly TestCase<Puzzle>[], rules: Rules): Files {
  const { added, listed } = hydroTests(cases);
  const files = added.flatMap(({ names, input }) => testFiles(names, textsOf(input, rules)));
  return [
    ...files.map(([name, text]): Files[number] => [`testdata/${name}`, text]),
    hydroConfig(listed, LIMITS.seconds),
  ];
}

export function icpcFiles(cases: readonly TestCase<Puzzle>[], rules: Rules): Files {
  const usual = rules.turns === HDU_RULES.turns && !rules.border;
  const defines = `#define TURNS ${rules.turns}\n#define BORDER ${Number(rules.border)}\n#define SAME_CELL ${Number(rules.sameCell === "yes")}\n`;
  const program = (folder: string, name: string): Files[number] => [
    `submissions/${folder}/${name}.cpp`,
    () => readPackageFile(`cpp-reference/${name}.cpp`),
  ];
  const showsSlowness = usual && rules.sameCell !== "no" && cases.some(({ large }) => large);
  const sample = rules.maxTile >= 4 ? [textsOf(SAMPLE, rules)] : [];
  const bounds = `#define MAX_TILE ${rules.maxTile}\n#define SAME_TILE_TWICE ${Number(rules.sameCell !== "either")}\n`;
  return [
    [
      "problem.yaml",
      () =>
        `name: Lianliankan\nsource: After HDU 1175\nlimits:\n  memory: ${LIMITS.mb}\nvalidator_flags: case_sensitive\n`,
    ],
    ["domjudge-problem.ini", () => `timelimit=${LIMITS.seconds}\n`],
    ...statementFiles(
      rules,
      sample.flatMap(({ input, answer }) => [input(), answer()]),
    ),
    ["input_validators/validate.cpp", () => bounds + readPackageFile("assets/package/validate.cpp")],
    ["submissions/accepted/reference.cpp", () => defines + readPackageFile("cpp-reference/reference.cpp")],
    program("wrong_answer", "blog2-wrong"),
    ...(showsSlowness ? [program("time_limit_exceeded", "blog2-correct")] : []),
    ...sample.flatMap((texts) => testFiles({ input: "data/sample/1.in", answers: "data/sample/1.ans" }, texts)),
    ...secretFiles(cases.map(({ name, input }) => ({ name, isSample: false, ...textsOf(input, rules) }))),
    ...forHydro(cases, rules),
  ];
}
