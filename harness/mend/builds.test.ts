import { join } from "node:path";
import { expect, test } from "vitest";
import { inputFrom } from "../../generators/boards/recipe.ts";
import { editsOf } from "../../problems/lianliankan/mend/mutators.ts";
import { lianliankan } from "../../problems/lianliankan/problem.ts";
import { HDU_RULES } from "../../problems/lianliankan/puzzle/rules.ts";
import { folder, lacks } from "../../tests/support/cli.ts";
import { sessionWith } from "../../tests/support/scripted.ts";
import { withSlips } from "../../tests/support/slips.ts";
import { inEnglish } from "../../words/phrase.ts";
import { batchOf } from "../model/batch.ts";
import { spread } from "../model/input.ts";
import { findSubmissions } from "../run/submissions.ts";
import { Builds } from "./builds.ts";
import { allChanges, applied, replace } from "./edits/edit.ts";
import { MutantRunner } from "./mutants.ts";
import { canSwitch } from "./schema.ts";
import { grammarOf } from "./scope.ts";
import { countedBlocksIn, NO_LIMIT, traceIn } from "./steps.ts";
import { readCode } from "./syntax/code.ts";

const BATCH = batchOf(lianliankan(), inputFrom({ type: "mix", seed: "builds", queries: 200 }, HDU_RULES));

const SCRIPT = `const numbers = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);
let at = 0;
while (numbers[at] > 0) {
  const [rows, cols] = [numbers[at], numbers[at + 1]];
  const cells = numbers.slice(at + 2, at + 2 + rows * cols);
  at += 2 + rows * cols;
  for (let left = numbers[at++]; left > 0; left--, at += 4) {
    const start = cells[(numbers[at] - 1) * cols + numbers[at + 1] - 1];
    const goal = cells[(numbers[at + 2] - 1) * cols + numbers[at + 3] - 1];
    console.log(start === goal && start !== 0 ? "YES" : "NO");
  }
}
`;

async function withProgram(name, text, work) {
  const session = sessionWith();
  const [submission] = await findSubmissions([join(folder({ [name]: text }), name)], [], session);
  const builds = new Builds(submission.source());
  const run = async (mutant, power = NO_LIMIT) =>
    (await new MutantRunner(session).run([mutant], BATCH, { power, limits: { cpuSeconds: 20, memoryMb: 256 } }))[0];
  const answers = async (mutant, power) => {
    const { ending, output } = await run(mutant, power);
    return ending === "finished" ? Buffer.from(output).toString() : ending;
  };
  await work(await readCode(text, grammarOf(submission)), builds, answers).finally(() => builds.removeAll());
  await session.close();
}

for (const [name, tool, text = withSlips(name)] of [
  ["search.cpp", "g++"],
  ["packed-marks.c", "gcc"],
  ["Scan.java", "javac"],
  ["lines.py", "python3"],
  ["kinds.js", "node", SCRIPT],
])
  test.skipIf(lacks(tool))(`mutants of ${name} in one build answer as they do alone`, () =>
    withProgram(name, text, async (code, builds, answers) => {
      const edits = editsOf(code, "plain").filter((edit) => edit.cost <= 3 && canSwitch(code, edit));
      const { mutants, unchanged } = await builds.together(code, edits, "quick");
      expect(mutants.size).toBeGreaterThan(0.9 * edits.length);
      const original = await answers(await builds.alone(text, "usual"));
      expect(await answers(unchanged)).toBe(original);

      // The trace gives the steps to within a factor of two, so the program passes at that limit and fails at half.
      const { power, reached } = traceIn(Buffer.from(await answers(unchanged, 0)));
      expect([await answers(unchanged, power), await answers(unchanged, power - 1)]).toEqual([original, "crash"]);
      expect(reached.size).toBeGreaterThan(countedBlocksIn(code).length / 2);

      // An index out of bounds may behave differently in each build, so these edits move none.
      const safe = edits.filter(({ what }) =>
        /^Exchanging YES|^Changing `(?:"NO"|t == 2|lines == 1|g\[i\]\[j\] != 0)`/.test(inEnglish(what)),
      );
      const seen = new Set([original]);
      for (const edit of spread(safe, 3)) {
        const separate = await answers(await builds.alone(applied(text, allChanges(edit)), "usual"));
        expect([edit.what, await answers(mutants.get(edit))]).toEqual([edit.what, separate]);
        seen.add(separate);
      }
      expect(seen.size).toBeGreaterThan(1);
    }),
  );

test.skipIf(lacks("g++"))("an edit that breaks the build is dropped alone", () =>
  withProgram("search.cpp", withSlips("search.cpp"), async (code, builds) => {
    const edits = ["0", "undeclared", "1"].map((text) => ({ changes: [replace(code.conditions[0], text)] }));
    expect([...(await builds.together(code, edits, "quick")).mutants.keys()]).toEqual([edits[0], edits[2]]);
  }),
);
