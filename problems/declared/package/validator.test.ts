import { join } from "node:path";
import { execa } from "execa";
import { beforeAll, expect, test } from "vitest";
import { Random } from "../../../generators/random-source.ts";
import { parseSpec } from "../../../spec/parse.ts";
import { folder, lacks } from "../../../tests/support/cli.ts";
import { problemOf, SPECS } from "../../../tests/support/specs.ts";
import { validatorOf } from "./validator.ts";

const ALL = Object.entries({
  ...SPECS,
  arithmetic: `
p a b          2 <= p <= 10^20, prime(p), -10^30 <= a, b <= 10^30, a / p <= b % p or gcd(a, b) > 1
k              0 <= k <= 40, 2^k <= max(p, abs(a * b))
w[1..3]        w[i] in "甲乙?\\"`,
});
const ENTRY = "void readInput() {";

/** One build holds every spec's validator, and a variable chooses among them. */
let program = "";
beforeAll(async () => {
  if (lacks("g++")) return;
  const texts = ALL.map(([, text]) => validatorOf(parseSpec(text, "spec")).split(ENTRY));
  const readers = texts.map(([, body], at) => `void read${at}() {${body}`);
  const choice = `${ENTRY} void (*all[])() = {${ALL.map((_, at) => `read${at}`)}}; all[atoi(getenv("SPEC"))](); }`;
  const cwd = folder({ "all.cpp": [texts[0][0], ...readers, choice].join("\n") });
  await execa("g++", ["-std=c++14", "all.cpp", "-o", "all"], { cwd });
  program = join(cwd, "all");
});

/** With one word replaced by another of the input or by a near number, or one character dropped or doubled. */
function changed(text, random) {
  const words = [...text.matchAll(/\S+/g)];
  const { 0: word, index } = random.pick(words);
  const near = /^-?\d+$/.test(word) ? [BigInt(word) + 1n, BigInt(word) - 1n, `0${word}`] : [];
  if (random.chance(0.85))
    return text.slice(0, index) + random.pick([...near, random.pick(words)[0]]) + text.slice(index + word.length);
  const at = random.below(text.length);
  return text.slice(0, at) + text[at].repeat(random.pick([0, 2])) + text.slice(at + 1);
}

test.skipIf(lacks("g++")).each(ALL.map(([name, text], at) => [name, text, at]))(
  "the validator made from the spec %s accepts just what linkdiff's own reader does",
  async (name, spec, at) => {
    const [problem, random, statuses] = [problemOf(spec), new Random(name), new Set()];
    for (let turn = 0; turn < 30; turn++) {
      const valid = Buffer.from(problem.print(problem.source.any(turn, false))).toString();
      const input = turn % 4 === 0 ? valid : changed(valid, random);
      const { exitCode, stderr } = await execa(program, { input, env: { SPEC: at }, reject: false });
      const { departures } = problem.validate([input]);
      // The reader forgives a blank line that is missing, and odd spacing in text that may hold spaces.
      const isForgiven =
        input !== valid &&
        departures.length === 0 &&
        (/in "[^"]* [^"]*"/.test(spec) || valid.includes("\n\n")) &&
        exitCode === 43;
      if (!isForgiven)
        expect(exitCode, `${input}${stderr}${JSON.stringify(departures)}`).toBe(departures.length > 0 ? 43 : 42);
      statuses.add(exitCode);
    }
    expect(statuses).toEqual(new Set([42, 43]));
  },
);
