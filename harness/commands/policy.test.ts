// What every command promises, whatever a solver does.

import { setImmediate } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { inputFrom } from "../../generators/boards/recipe.ts";
import { lianliankan } from "../../problems/lianliankan/problem.ts";
import { prove } from "../../problems/lianliankan/prove/prove.ts";
import { HDU_RULES } from "../../problems/lianliankan/puzzle/rules.ts";
import { eachQueryAlone } from "../../problems/lianliankan/puzzle/select.ts";
import { sketch } from "../../problems/lianliankan/puzzle/sketch.ts";
import { readInput } from "../../problems/lianliankan/puzzle/text/read.ts";
import { keyOf } from "../../problems/lianliankan/shrink/candidates.ts";
import { size } from "../../tests/support/cli.ts";
import { HANG, perform, scripted, sessionWith } from "../../tests/support/scripted.ts";
import { inEnglish } from "../../words/phrase.ts";
import { CannotRun, Inconclusive } from "../model/solver.ts";
import { audit } from "./audit/against-suite.ts";
import { check } from "./check.ts";
import { merge } from "./merge.ts";
import { regress } from "./regress.ts";
import { shrinkInput } from "./shrink.ts";

const LIMIT = 5;
const WHEN = {
  always: () => true,
  "three rows": ({ rows }) => rows >= 3,
  "two by three": ({ rows, cols }) => rows === 2 && cols === 3,
  "kind two": ({ kind }) => kind === 2,
  "second board": ({ boards }) => boards === 1,
  "after ten boards": ({ boards }) => boards >= 10,
};
const WHAT = {
  "answers wrongly": { wrong: true },
  hangs: HANG,
  stalls: { seconds: 0.7 },
  "stalls and answers wrongly": { seconds: 0.7, wrong: true },
  "stalls and crashes": { seconds: 4, ending: "crash" },
  crashes: { ending: "crash" },
  floods: { ending: "flood" },
  "fills memory": { ending: "memory" },
};
const anyFault = fc.tuple(fc.constantFrom(...Object.keys(WHEN)), fc.constantFrom(...Object.keys(WHAT)));
const scriptOf = (faults) => (query) => WHAT[faults.find(([when]) => WHEN[when](query))?.[1]];

/** After so many queries it can no longer be run, or the machine gives up. */
const anyVanishing = fc.option(fc.tuple(fc.nat(400), fc.constantFrom(CannotRun, Inconclusive)), { freq: 2 });

function submissionOf(faults, vanishing = null) {
  let left = vanishing?.[0] ?? Number.POSITIVE_INFINITY;
  const script = scriptOf(faults);
  return scripted((query) => {
    if (left-- <= 0) throw new vanishing[1]("it is gone");
    return script(query);
  });
}

const CASES = ["line", "u-path", "repeats", "outside"].map((generator, at) => ({
  id: generator,
  name: generator,
  large: false,
  input: inputFrom({ type: "boards", generator, seed: "policy", first: 0, boards: [1, 12, 1, 3][at] }, HDU_RULES),
}));
const ALL = CASES.flatMap(({ input }) => input);

const COMMANDS = {
  regress: (session, submission) => regress(session, [submission], { tests: CASES }),
  shrink: (session, submission) => shrinkInput(session, submission, ALL, "given.in"),
  prove: (session, submission) => prove(session, submission, { maxCells: 6, maxTiles: 3, kinds: 1 }),
  check: (session, submission) => check(session, [submission]),
};

async function run(command, submission, settings = {}) {
  const session = sessionWith({ timeLimit: LIMIT, ...settings });
  const report = await command(session, submission);
  // Work that was left queued would start a process now.
  for (let turn = 0; turn < 5; turn++) await setImmediate();
  expect(submission.alive).toBe(false);
  await session.close();
  return report;
}

const RIGHT = (input) => perform(() => {}, input, LIMIT).output;
const ENDINGS = { TLE: "timeout", RE: "crash", MLE: "memory", OLE: "flood", WA: "finished" };

function failsAtTheLimit(faults, input, verdict) {
  const { ending, output } = perform(scriptOf(faults), input, LIMIT);
  const chargeable = input.length <= ({ TLE: 4, MLE: 1 }[verdict] ?? input.length);
  return chargeable && ending === ENDINGS[verdict] && (verdict !== "WA" || !output.equals(RIGHT(input)));
}

/** Whether each query of the input got its right answer in some run, and none got a wrong one in a run of the whole. */
function wasAnswered(faults, { runs }, input) {
  const isRight = (ran) => perform(scriptOf(faults), ran, LIMIT).output.equals(RIGHT(ran));
  const finished = runs.filter(({ ending }) => ending === "finished").map((ran) => ran.input);
  const keysOf = (ran) => eachQueryAlone(ran).map((single) => keyOf([single]));
  const answered = new Set(finished.filter(isRight).flatMap(keysOf));
  return keysOf(input).every((key) => answered.has(key)) && finished.every((ran) => ran !== input || isRight(ran));
}

test.each([
  ["regress", 80],
  ["shrink", 50],
  ["prove", 50],
  ["check", 12],
])(
  "%s blames only what fails at the limit, passes only what it compared, and leaves nothing running",
  (name, numRuns) =>
    fc.assert(
      fc.asyncProperty(fc.array(anyFault, { maxLength: 2 }), anyVanishing, async (faults, vanishing) => {
        const submission = submissionOf(faults, vanishing);
        const [result] = (await run(COMMANDS[name], submission)).results;
        const { verdict, findings, queries, unchecked, failedCases, uncheckedCases, proof } = result;

        for (const finding of findings)
          expect(failsAtTheLimit(faults, readInput(finding.input), finding.verdict), finding.input).toBe(true);
        if (findings.some((finding) => finding.verdict === "TLE"))
          expect(submission.runs.some(({ ending, limit }) => ending === "timeout" && limit === LIMIT)).toBe(true);
        if (verdict === "AC") {
          expect([queries > 0, unchecked]).toEqual([true, 0]);
          expect(submission.runs.filter(({ ending }) => ending === "crash" || ending === "flood")).toEqual([]);
          if (name === "shrink") expect(wasAnswered(faults, submission, ALL)).toBe(true);
        }
        if (proof?.holds) expect([queries, unchecked]).toEqual([proof.queries, 0]);
        for (const { id, input } of failedCases ? CASES : []) {
          const own = new Set(input.map(({ board }) => board));
          const runsOfIt = submission.runs.filter((ran) => ran.input.every(({ board }) => own.has(board)));
          if (failedCases[id]) {
            expect(verdict).not.toBe("AC");
            expect(runsOfIt.some((ran) => failsAtTheLimit(faults, ran.input, failedCases[id]))).toBe(true);
          } else if (!uncheckedCases.includes(id)) expect(wasAnswered(faults, submission, input)).toBe(true);
        }
      }),
      { numRuns },
    ),
);

test("a crash that needs several boards is placed within them, although their halves ran cleanly", async () => {
  const input = Array.from({ length: 8 }, (_, at) => sketch(at === 5 ? "2 2" : "1 1", "1 1 1 2"));
  const submission = scripted(({ boards, kind }) => (boards > 0 && kind === 2 ? { ending: "crash" } : undefined));
  const { results } = await regress(sessionWith({}), [submission], {
    tests: [{ id: "a", name: "a", large: false, input }],
  });
  expect([4, 5]).toContain(results[0].failedQueries.a.board);
});

test("audit catches what regress fails, and clears nothing that regress leaves unchecked", () =>
  fc.assert(
    fc.asyncProperty(fc.array(anyFault, { maxLength: 2 }), async (faults) => {
      const folder = { tests: CASES.length, invalid: [], wrongAnswers: [], inputs: CASES };
      const audited = await run(
        (session, submission) => audit(session, folder, [submission], []),
        submissionOf(faults),
      );
      const [{ verdict, findings }] = (await run(COMMANDS.regress, submissionOf(faults))).results;
      expect([audited.caught.length, audited.notFaulty.length]).toEqual(
        [findings.length > 0, verdict === "AC"].map(Number),
      );
    }),
    { numRuns: 40 },
  ));

test("shards and --jobs change no wrong-answer finding", () => {
  const wrongAnswers = ({ results: [{ findings }] }) =>
    findings
      .filter(({ verdict }) => verdict === "WA")
      .map((found) => [found.signature, size(found).cells, size(found).queries]);
  const thresholds = fc.record({ rows: fc.constantFrom(3, 8, 300, 2000), boards: fc.constantFrom(30, 1000, 1e6) });
  return fc.assert(
    fc.asyncProperty(thresholds, fc.integer({ min: 2, max: 4 }), async (from, count) => {
      const script = ({ rows, boards }) => ({ wrong: rows >= from.rows || boards >= from.boards });
      const checked = (settings) => run(COMMANDS.check, scripted(script), settings);
      const whole = await checked({ jobs: 1 });
      expect((await checked({ jobs: 5 })).results[0].findings).toEqual(whole.results[0].findings);
      const shards = [];
      for (let index = 1; index <= count; index++)
        shards.push({ path: "", report: await checked({ shard: { index, count } }) });
      expect(wrongAnswers(merge(lianliankan(), shards))).toEqual(wrongAnswers(whole));
    }),
    { numRuns: 3, examples: [[{ rows: 2000, boards: 1000 }, 2]] },
  );
});

test("a kill that comes with an interruption is no finding", async () => {
  const interruption = new AbortController();
  const submission = scripted(() => {
    interruption.abort();
    return { ending: "crash" };
  });
  const { results } = await shrinkInput(
    sessionWith({}, interruption.signal),
    submission,
    [sketch("1 1", "1 1 1 2")],
    "-",
  );
  expect(inEnglish(results)).toMatchObject([{ verdict: "INCOMPLETE", reason: "interrupted", findings: [] }]);
});

test("a hang costs the user's limit only once", async () => {
  const submission = submissionOf([["kind two", "hangs"]]);
  const [{ findings }] = (await run(COMMANDS.check, submission)).results;
  expect(findings.map((found) => [found.verdict, size(found).cells])).toEqual([["TLE", 2]]);
  expect(submission.runs.filter(({ ending, limit }) => ending === "timeout" && limit === LIMIT).length).toBe(1);
});

test("an endless time limit becomes one that a timer can hold", async () => {
  const submission = submissionOf([["always", "hangs"]]);
  await run(COMMANDS.shrink, submission, { timeLimit: Number.POSITIVE_INFINITY });
  expect(Math.max(...submission.runs.map(({ limit }) => limit))).toBe(86_400);
});

test("a hang on a wide kind is not cleared because narrow kinds are merely slow", async () => {
  const submission = scripted(({ kind }) => (kind > 9 ? HANG : { seconds: 2 }));
  const cases = [{ id: "a", name: "a", large: false, input: readInput("1 2\n77 77\n1\n1 1 1 2\n") }];
  const { results } = await run((session) => regress(session, [submission], { tests: cases }), submission);
  expect([results[0].verdict, results[0].failedCases]).toEqual(["TLE", { a: "TLE" }]);
});

test.each([
  [{}, 1],
  [{ runtime: "interpreted" }, 0],
])("12 s for a solver with %j earns %i warnings about the judge's limit", async (traits, count) => {
  const submission = scripted(() => ({ seconds: 12 }), traits);
  const { results } = await shrinkInput(sessionWith(), submission, [sketch("1 1", "1 1 1 2")], "-");
  expect([results[0].verdict, results[0].warnings.length]).toEqual(["AC", count]);
});

test.each([
  ["cannot be made", async () => undefined],
  [
    "crashes with no report",
    async () => scripted(({ rows }) => rows === 3 && { ending: "crash" }, { sanitized: true }).solver,
  ],
  ["is too slow", async () => scripted(({ rows }) => rows === 3 && HANG, { sanitized: true }).solver],
])("a right program whose sanitized build %s is not blamed, and not passed", async (_name, openSanitized) => {
  const submission = Object.assign(submissionOf([]), { openSanitized });
  const [result] = (await run(COMMANDS.check, submission, { sanitize: true })).results;
  expect(inEnglish(result)).toMatchObject({
    verdict: "INCOMPLETE",
    unchecked: 1,
    warnings: [expect.stringContaining("sanitizers")],
  });
});

test("merge keeps the patches of the shard that has the smallest finding", async () => {
  const shards = [];
  for (const [at, rows] of [9, 3].entries()) {
    const submission = scripted((query) => ({ wrong: query.rows >= rows }));
    const report = await run(COMMANDS.check, submission, { shard: { index: at + 1, count: 2 } });
    report.results[0].mend = { editsTried: rows };
    shards.push({ path: "", report });
  }
  expect(merge(lianliankan(), shards).results[0].mend).toEqual({ editsTried: 3 });
});
