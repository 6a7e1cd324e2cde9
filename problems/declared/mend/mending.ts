// How `fix` works on a declared problem. It has the reference's answers, and never its text.

import { Random } from "../../../generators/random-source.ts";
import type { Scale } from "../../../generators/values/scale.ts";
import { largerArrays } from "../../../harness/mend/edits/sizes.ts";
import type { Mending } from "../../../harness/mend/mending.ts";
import { batchOf, type Work } from "../../../harness/model/batch.ts";
import type { Session } from "../../../harness/session/session.ts";
import { fieldsOf } from "../../../spec/roles.ts";
import type { Case } from "../../../spec/spec.ts";
import { phrase } from "../../../words/phrase.ts";
import type { DeclaredProblem } from "../problem.ts";
import { type InputSource, MAGNITUDES } from "../source.ts";
import { leastValuesIn } from "./least-input.ts";
import { editsOf } from "./mutators.ts";
import { screeningInputsOf } from "./screening-inputs.ts";

const MOST_LINES = 40;
/** The edits look at only this many bytes of an input or an output. */
const LONGEST = 20_000;
const SMALL_RUNS = 20;

/** The greatest value of each field, where its bounds are plain numbers, the lengths first. */
function boundsIn({ layout, roles }: InputSource): number[] {
  const fields = fieldsOf(layout.body).toSorted((a, b) => Number(roles.lengths.has(b)) - Number(roles.lengths.has(a)));
  const bounds = fields.flatMap(({ upper, decimals }) =>
    upper.flatMap((bound) => (bound.kind === "constant" && !decimals ? Number(bound.value) : [])),
  );
  return [...new Set(bounds)].filter((bound) => bound > 2);
}

/** `statement` is the text of the problem's statement, or empty. */
export function mendingOf(problem: DeclaredProblem, statement: string): Mending<Case> {
  const { source, makesInputs, samples } = problem;
  const textOf = (bytes: Uint8Array): string => Buffer.from(bytes.subarray(0, LONGEST)).toString();
  const bounds = boundsIn(source);
  const numbers = [
    ...statement.replace(/10\^\{?9\}? ?\+ ?(\d)\b/g, "100000000$1").matchAll(/(?<![\w.^])\d+(?![\w^]|\.\d)/g),
  ].map(Number);
  const quoted = [...statement.matchAll(/["`«“]([^"`»”\n]{1,40})["`»”]/g)].map(([, words]) => words);
  const drawn =
    (session: Session<Case>, name: string, scale: Scale, cases: number): Work<Case> =>
    async () =>
      batchOf(problem, await source.drawFor(session, `${session.settings.seed}/patch/${name}`, scale, cases));
  const largest = source.larger.at(-1) ?? source.small[source.small.length - 1];
  return {
    editsOf(code, { batch, run, expected: answer }) {
      const [input, expected, actual] = [batch.text(), answer, run.output].map(textOf);
      const lines = [expected, ...samples.map((sample) => textOf(sample.answer))].flatMap((text) =>
        text.split("\n", MOST_LINES),
      );
      const facts = {
        bounds,
        input,
        expected,
        actual,
        numbers: [...new Set(numbers)].filter((number) => number > 2),
        lines: [...new Set([...lines.map((line) => line.trim()), ...quoted])],
      };
      return editsOf(code, facts, batch.cases === 1 ? leastValuesIn(source.layout, batch.input()[0]) : []);
    },
    speedUps: () => [],
    enlargements: (code) =>
      [...largerArrays(code, bounds, Number.POSITIVE_INFINITY)]
        .map((edit) => ({ ...edit, lines: [] }))
        .sort((a, b) => a.cost - b.cost),
    touchesSpeed: () => false,
    small: (session) =>
      Array.from({ length: makesInputs ? SMALL_RUNS : 0 }, (_, at) =>
        drawn(session, `small/${at}`, source.randomSmallScale(new Random(at), undefined), 1),
      ),
    screeningInputs: (judge, failure) => screeningInputsOf(judge, makesInputs ? source : undefined, failure),
    timingInputs: () => [],
    fullSize: (session) =>
      (makesInputs ? [{}, { magnitude: MAGNITUDES[0] }, { shape: "greatest" } as const] : []).map((variation, at) =>
        drawn(session, `large/${at}`, { length: largest.length, isFull: true, ...variation }, 1),
      ),
    stages: problem.stages,
    describeCheck: (inputs, seed) => phrase.mend.testedInputs(inputs, seed),
    describeAdded: ({ verdict, message }, input) => phrase.mend.addsOn(verdict, problem.describeSize(input), message),
  };
}
