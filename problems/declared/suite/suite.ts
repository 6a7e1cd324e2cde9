// The fixed tests of a declared problem, and what they are worth.

import { batchOf } from "../../../harness/model/batch.ts";
import type { Input } from "../../../harness/model/input.ts";
import type { Group } from "../../../harness/model/report.ts";
import type { Session } from "../../../harness/session/session.ts";
import type { Suite, TestCase } from "../../../harness/store/test-case.ts";
import type { Case } from "../../../spec/spec.ts";
import { InputError } from "../../../text/input-error.ts";
import type { Text } from "../../../words/phrase.ts";
import { phrase } from "../../../words/phrase.ts";
import { describeSize, isLarge } from "../size.ts";
import type { InputSource } from "../source.ts";
import type { MadeGroup } from "./made-tests.ts";
import { madeTestsOf } from "./made-tests.ts";
import type { OwnTest } from "./own-tests.ts";
import { ownTestsOf, PLAIN_GROUP } from "./own-tests.ts";

/** Where a suite's tests may come from. */
export interface Sources {
  readonly own: readonly OwnTest[];
  /** Whether `own` is a judge's whole set of tests, and not only samples. */
  readonly hasOwnTests: boolean;
  readonly source: InputSource;
  /** Without a spec or a statement, a large input would hardly ever be valid. */
  readonly knowsBounds: boolean;
  /** Called with each input that the problem's own generator has made. */
  generated(input: Input<Case>): void;
}

const GENERATED = "made-generated";
const GENERATED_TESTS = 20;
const FULL_MARKS = 100;

const says = phrase.declared;

/** The groups of made tests. Those that a problem has share their points by these weights. */
const MADE_GROUPS: Record<MadeGroup | typeof GENERATED, [weight: number, title: Text, tries: Text]> = {
  "made-tiny": [10, says.tinyGroup, says.tinyGroupTries],
  "made-small": [35, says.smallGroup, says.smallGroupTries],
  "made-values": [25, says.valuesGroup, says.valuesGroupTries],
  "made-large": [30, says.largeGroup, says.largeGroupTries],
  [GENERATED]: [30, says.generatedGroup, says.generatedGroupTries],
};

/** The problem's own tests count equally, and have half of the points if any tests are made. */
function groupsOf(own: readonly TestCase[], made: readonly (keyof typeof MADE_GROUPS)[]): Group[] {
  const scored = own.flatMap(({ group }) => group ?? []);
  const pointsPerSource = FULL_MARKS / (scored.length > 0 && made.length > 0 ? 2 : 1);
  const weights = made.reduce((sum, name) => sum + MADE_GROUPS[name][0], 0);
  return [
    ...[...new Set(scored)].map(
      (name): Group => ({
        name,
        title: name === PLAIN_GROUP ? says.ownGroup : name,
        points: (pointsPerSource * scored.filter((other) => other === name).length) / scored.length,
        rule: "tests",
      }),
    ),
    ...made.map((name): Group => {
      const [weight, title, tries] = MADE_GROUPS[name];
      return { name, title, tries, points: (pointsPerSource * weight) / weights, rule: "share" };
    }),
  ];
}

/** An input that breaks the spec is left out, as either the generator or the spec is wrong. */
async function generatedTests(session: Session<Case>, { generated }: Sources): Promise<Omit<TestCase<Case>, "id">[]> {
  const { problem, settings, generators } = session;
  const runs = generators.flatMap((generator) => Array.from({ length: GENERATED_TESTS }, () => generator));
  const texts = await Promise.all(runs.map(({ make }, at) => make(settings.seed + at)));
  const tests = texts.flatMap(({ text }, at) => {
    try {
      const input = problem.parse([text], `${runs[at].name} ${settings.seed + at}`);
      generated(input);
      return { name: `generated-${at + 1}`, group: GENERATED, input, large: isLarge(input) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      session.noteOnce("generator", () => says.generatorDeparts(error.text));
      return [];
    }
  });
  if (runs.length > 0 && new Set(texts.map(({ text }) => text)).size <= generators.length)
    session.notes.add(says.ignoresSeed(generators[0].name));
  return tests;
}

export async function suiteOf(session: Session<Case>, sources: Sources): Promise<Suite<Case>> {
  const { problem, settings, validator, generators } = session;
  const own = ownTestsOf(sources.own, problem.idOf);
  const hasOwn = own.some(({ group }) => group !== undefined);
  // Tests are drawn from a guessed spec only if a validator can check them and the problem has no scored tests of its
  // own.
  const draws = !problem.about.guessed || (sources.source.layout.body.length > 0 && validator !== undefined && !hasOwn);
  if (!problem.about.guessed) sources.source.requireSomeInput();
  const drawn = (draws ? await madeTestsOf(session, sources.source, settings.large && sources.knowsBounds) : []).map(
    ({ description, ...test }) => ({
      ...test,
      tries: description && phrase.report.aside(description, describeSize(test.input)),
      large: isLarge(test.input),
    }),
  );
  const candidates = [...drawn, ...(await generatedTests(session, sources))].filter(({ input }) => input.length > 0);
  const validations = await Promise.all(candidates.map(({ input }) => validator?.ask(batchOf(problem, input))));
  const made = candidates
    .filter((_, at) => validations[at]?.isValid ?? true)
    .map((test) => ({ ...test, id: problem.idOf(test.input) }))
    .filter(({ id }) => !own.some((test) => test.id === id));
  const names = Object.keys(MADE_GROUPS) as (keyof typeof MADE_GROUPS)[];
  // The first test to fail is shrunk and shown to the student, so the hidden tests come last.
  const tests = [...own.filter(({ isHidden }) => !isHidden), ...made, ...own.filter(({ isHidden }) => isHidden)];
  return {
    tests: tests.filter(({ large }) => settings.large || !large),
    groups: groupsOf(
      own,
      names.filter((name) => (name === GENERATED ? generators.length > 0 : draws)),
    ),
    gap: sources.hasOwnTests || made.length > 0 ? undefined : says.noSuite,
  };
}
