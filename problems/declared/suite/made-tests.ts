// The fixed tests that are made from a spec. They depend only on the spec and the seed, so they are the same on every
// machine.

import type { Scale } from "../../../generators/values/scale.ts";
import type { Input } from "../../../harness/model/input.ts";
import { COST, spread } from "../../../harness/model/input.ts";
import { DEFAULT_SETTINGS } from "../../../harness/model/settings.ts";
import type { Session } from "../../../harness/session/session.ts";
import type { Case } from "../../../spec/spec.ts";
import type { Text } from "../../../words/phrase.ts";
import { phrase } from "../../../words/phrase.ts";
import { type InputSource, NARROW, type SizeStep } from "../source.ts";

export type MadeGroup = "made-tiny" | "made-small" | "made-values" | "made-large";

interface MadeTest {
  readonly name: string;
  readonly group: MadeGroup;
  readonly input: Input<Case>;
  /** What kind of input the test has, if its size does not say. */
  readonly description?: Text;
}

/** A test yet to be drawn: some cases at one scale, and perhaps more at another. */
type Recipe = Omit<MadeTest, "input"> & { readonly parts: readonly (readonly [scale: Scale, cases: number])[] };

/** How many tests of each kind: with many cases in a run, with one case, and with one case of a fixed size. */
const COUNTS = {
  packed: { eachSize: 2, tiny: 1, special: 1, afterLarger: 4, varied: 4 },
  alone: { eachSize: 6, tiny: 12, special: 4, afterLarger: 0, varied: 8 },
  fixed: { eachSize: 6, tiny: 40, special: 20, afterLarger: 0, varied: 64 },
};
/** Magnitudes between single digits and the bounds. A sum of a few values of 10^9 overflows 32 bits. */
const VARIED_MAGNITUDES = { small: [30, 200, 1000, 10_000], large: [1_000_000_000, 1_000_000_000, 1_000_000, 100_000] };
type Counts = typeof COUNTS.packed;

const VALUES_IN_A_TEST = 5000;
/** Above this, a test is for the program's speed and its arrays. */
const MOST_SMALL_VALUES = 1000;
/** An input of at most this length has few ways to go wrong, so passing it earns little. */
const LONGEST_TINY = 2;
const MOST_TINY_CASES = 500;
const MOST_LARGE_SHAPES = 5;
const MOST_LOPSIDED = 4;

const says = phrase.declared;

function times<T>(count: number, make: (at: number) => T): T[] {
  return Array.from({ length: count }, (_, at) => make(at));
}

function casesOf({ cost }: SizeStep): number {
  return Math.ceil(VALUES_IN_A_TEST / (cost + COST.tiny));
}

function groupOf({ length, cost }: SizeStep, isNarrow: boolean, hasLonger: boolean): MadeGroup {
  if (cost > MOST_SMALL_VALUES) return "made-large";
  if (length <= LONGEST_TINY && hasLonger) return "made-tiny";
  return isNarrow ? "made-small" : "made-values";
}

/** Baselines store the ids of these tests, so their names and scales must not change. */
function recipesOfEachSize(steps: readonly SizeStep[], { eachSize }: Counts): Recipe[] {
  return steps.flatMap((step) =>
    times(step.cost > COST.large ? 2 : eachSize, (at): Recipe => {
      const [{ length, cost }, isNarrow] = [step, at % 2 === 0];
      return {
        name: `length-${length}-${at + 1}`,
        group: groupOf(step, isNarrow, steps.length > LONGEST_TINY + 1),
        description: isNarrow ? undefined : says.valuesToBounds,
        parts: [[{ length, isFull: cost > COST.small, magnitude: isNarrow ? NARROW : undefined }, casesOf(step)]],
      };
    }),
  );
}

function smallRecipes({ keySteps, shapes }: InputSource, { special, afterLarger, varied }: Counts): Recipe[] {
  const { shortest, handSized, dozen } = keySteps;
  return [
    ...[shortest, handSized].flatMap((step, which) =>
      times(
        special,
        (at): Recipe => ({
          name: `special-${which * special + at + 1}`,
          group: groupOf(step, false, step !== handSized),
          description: says.special,
          parts: [[{ length: step.length, literals: [] }, casesOf(step)]],
        }),
      ),
    ),
    ...times(varied, (at): Recipe => {
      const [isSmall, turn] = [at % 2 === 0, at >> 1];
      const magnitudes = isSmall ? VARIED_MAGNITUDES.small : VARIED_MAGNITUDES.large;
      const shape = !isSmall && turn === 0 ? "greatest" : undefined;
      return {
        name: `varied-${at + 1}`,
        group: isSmall ? "made-small" : "made-values",
        parts: [[{ length: dozen.length, magnitude: magnitudes[turn % magnitudes.length], shape }, casesOf(dozen)]],
      };
    }),
    ...shapes.map(
      (shape): Recipe => ({
        name: `small-${shape}`,
        group: "made-values",
        description: says.shaped,
        parts: [shortest, dozen].toReversed().map(({ length }) => [{ length, isFull: true, shape }, 1]),
      }),
    ),
    ...times(
      afterLarger,
      (at): Recipe => ({
        name: `company-${at + 1}`,
        group: "made-small",
        description: says.afterLargerCase,
        parts: [
          [{ length: dozen.length, isFull: true, magnitude: NARROW }, 1],
          [{ length: 1 + at, magnitude: NARROW }, 1 + at],
        ],
      }),
    ),
  ];
}

function largeRecipes(source: InputSource, { length, cost }: SizeStep, large: boolean): Recipe[] {
  if (cost <= MOST_SMALL_VALUES) return [];
  const group = "made-large";
  const shapes = source.shapes.filter((shape) => shape !== "even").slice(0, MOST_LARGE_SHAPES);
  const lopsided = spread(source.lopsided(large), MOST_LOPSIDED);
  return [
    ...shapes.map(
      (shape): Recipe => ({
        name: `large-${shape}`,
        group,
        description: says.shaped,
        parts: [[{ length, isFull: true, shape }, 1]],
      }),
    ),
    ...lopsided.map(
      (scale, at): Recipe => ({ name: `lopsided-${at + 1}`, group, description: says.lopsided, parts: [[scale, 1]] }),
    ),
    ...(large && source.manyCases > 0
      ? [
          {
            name: "many-cases",
            group,
            description: says.manyCases,
            parts: [[{ length: 0 }, source.manyCases]],
          } as const,
        ]
      : []),
  ];
}

function tinyTests({ problem }: Session<Case>, source: InputSource, { tiny }: Counts): MadeTest[] {
  const inputs =
    source.mostCases > 1
      ? [problem.pack(spread(source.tiny, Math.min(MOST_TINY_CASES, source.mostCases)))[0]]
      : spread(source.tiny, tiny).map((one) => [one]);
  return inputs.map((input, at) => ({
    name: `tiny-${at + 1}`,
    group: "made-tiny",
    description: says.tinyInputs,
    input,
  }));
}

export async function madeTestsOf(session: Session<Case>, source: InputSource, large: boolean): Promise<MadeTest[]> {
  const { problem, settings } = session;
  const counts = COUNTS[source.mostCases > 1 ? "packed" : source.roles.lengths.size > 0 ? "alone" : "fixed"];
  const steps = source.steps(large);
  const recipes = [
    ...recipesOfEachSize(steps, counts),
    ...smallRecipes(source, counts),
    ...largeRecipes(source, steps.at(-1) ?? source.small[0], large),
  ];
  const stream = settings.seed === DEFAULT_SETTINGS.seed ? "suite" : `suite/${settings.seed}`;
  const draw = async ({ parts, ...test }: Recipe): Promise<MadeTest> => {
    const drawn = await Promise.all(
      parts.map(([scale, cases], at) => source.drawFor(session, `${stream}/${test.name}${at || ""}`, scale, cases)),
    );
    return { ...test, input: problem.pack(drawn.flat())[0] };
  };
  const tests = [...tinyTests(session, source, counts), ...(await Promise.all(recipes.map(draw)))];
  return tests.filter(({ input }) => input.length > 0);
}
