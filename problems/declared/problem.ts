// A problem that is only a spec, its samples and a reference program. A case is one of the spec's cases.

import { digest } from "../../harness/digest.ts";
import { tokensOf } from "../../harness/judge/outcome.ts";
import type { Input } from "../../harness/model/input.ts";
import { COST } from "../../harness/model/input.ts";
import type { Report } from "../../harness/model/report.ts";
import { splitBy } from "../../harness/model/split.ts";
import type { Problem, Sample } from "../../harness/problem.ts";
import type { Doubts } from "../../spec/guess/saved.ts";
import { printInput } from "../../spec/print.ts";
import { joinPieces, readCases } from "../../spec/read.ts";
import type { Case, Spec } from "../../spec/spec.ts";
import { casesThatFit } from "../../spec/totals.ts";
import type { Validation } from "../../text/departures.ts";
import { departuresOf } from "../../text/departures.ts";
import type { OnDeparture } from "../../text/lines.ts";
import type { Text } from "../../words/phrase.ts";
import { phrase } from "../../words/phrase.ts";
import { describe, mistakeIn, pinpoint } from "./describe.ts";
import { explain } from "./explain/explain.ts";
import type { Description } from "./guessed.ts";
import { neighbourhoodOf } from "./neighbourhood.ts";
import { compareOutputs, joinOutputs } from "./outputs.ts";
import { passesFor } from "./passes.ts";
import { breaksBounds, parseInput } from "./raw.ts";
import { compareSize, costOf, describeSize, widthOf } from "./size.ts";
import { InputSource } from "./source.ts";
import type { Plan } from "./stages.ts";
import { endlessStage, excerptsOf, stagesOf } from "./stages.ts";
import type { OwnTest } from "./suite/own-tests.ts";
import { suiteOf } from "./suite/suite.ts";

/** A judge gives Java about twice the time. */
const JAVA_TIME_FACTOR = 2;
/** Even a brute force that tries every subset, or counts up to a value, is quick on so few values of so few bits. */
const TRIVIAL = { cost: 10, width: 5 };
const ORDINARY = { cases: 20, cost: 1000 };

function validate(read: (onDeparture: OnDeparture) => Input<Case>): Validation {
  let input: Input<Case> = [];
  const departures = departuresOf((onDeparture) => {
    input = read(onDeparture);
  });
  return {
    departures,
    counts: { cases: input.length, values: costOf(input) },
    summary: describeSize(input),
  };
}

export interface DeclaredProblem extends Problem<Case> {
  readonly source: InputSource;
  /** Whether inputs may be drawn from the source. */
  readonly makesInputs: boolean;
}

function assumedBy({ promises, unread }: Doubts): Text[] {
  const says = phrase.declared;
  return [
    says.assumed,
    ...promises.map((sentence) => says.promised(sentence)),
    ...(unread.length > 0 ? [says.likeSamples(unread.join("; "))] : []),
  ];
}

export function declaredProblem(
  spec: Spec,
  about: Report["problem"],
  samples: readonly (Sample<Case> & OwnTest)[] = [],
  {
    layout = spec,
    unbounded,
    doubts,
    hasOwnTests = false,
    makesInputs = true,
    mayRaise = true,
    statementText = "",
    unanswered = [],
  }: Partial<
    Pick<Description, "layout" | "unbounded" | "doubts" | "mayRaise" | "statementText"> &
      Plan & { unanswered: readonly OwnTest[] }
  > = {},
): DeclaredProblem {
  const source = new InputSource(layout);
  const wideSource = layout === spec || !doubts ? source : new InputSource(spec);
  const unboundedSource = unbounded && new InputSource(unbounded);
  const shrinkSourceFor = (input: Input<Case>): InputSource =>
    unboundedSource && breaksBounds(spec, input) ? unboundedSource : wideSource;
  const plan = { hasOwnTests, makesInputs, narrow: doubts?.narrow ?? [] };
  const idOf = (input: Input<Case>): string => digest(printInput(spec, input)).slice(0, 16);
  const parse = (text: Iterable<string>, name: string): Input<Case> =>
    parseInput(spec, about.guessed, joinPieces(text, name), name);
  let known: Set<string> | undefined;
  const generated = new Set<string>();
  const isOwnTest = (input: Input<Case>): boolean => {
    known ??= new Set([...samples, ...unanswered].map((sample) => idOf(sample.input)));
    const id = idOf(input);
    return known.has(id) || generated.has(id);
  };
  return {
    source,
    makesInputs,
    about,
    samples,
    enforcesLimits: true,
    limitsWholeRuns: Number.isFinite(source.mostCases),
    limits: (runtime) => ({
      cpuSeconds: spec.seconds && spec.seconds * (runtime === "java" ? JAVA_TIME_FACTOR : 1),
      memoryMb: spec.memoryMb,
    }),

    async mending() {
      return (await import("./mend/mending.ts")).mendingOf(this, statementText);
    },

    parse,
    print: (input) => Buffer.from(printInput(spec, input)),
    validate: (text) =>
      validate((onDeparture) =>
        layout.body.length > 0 && makesInputs
          ? readCases(layout, joinPieces(text, ""), "", onDeparture)
          : parse(text, ""),
      ),
    isValid: (input) => input.length > 0 && casesThatFit(spec, input).fit === input.length,
    assumed: (input) => (doubts && !isOwnTest(input) ? assumedBy(doubts) : []),
    pack(cases) {
      const { fit } = casesThatFit(spec, cases);
      return [cases.slice(0, fit), cases.slice(fit)];
    },
    split: splitBy(),
    size(input) {
      const [cases, cost] = [input.length, costOf(input)];
      return { cases, queries: cases, cost, isHeavy: cases === 1 && cost > COST.small };
    },
    describeSize,
    compare: compareSize,
    key: (input) => (input.length === 1 && input[0].cost <= COST.small ? input[0].text : idOf(input)),

    // A program that reads a file of its own has answered some other input.
    answerIn: ({ output, ignoredInput }) => (ignoredInput ? undefined : output),
    tokens: (output) => tokensOf({ output }),
    printAnswer: (output) =>
      Buffer.from(output)
        .toString()
        .replace(/\r*\n|\r/g, "\n")
        .replace(/(?<!\n)$/, "\n"),
    needsChecker: spec.needsChecker,
    joined: (alone, { output }) => joinOutputs(alone, output),
    reach: {
      isTrivial: (one) => one.cost <= TRIVIAL.cost && widthOf(one) <= TRIVIAL.width,
      outgrows: (one, other) =>
        one.cost >= other.cost && (widthOf(one) >= widthOf(other) || widthOf(other) <= TRIVIAL.width),
    },
    check: (run, expected, _foldsCase, batch) => compareOutputs(spec, run.output, expected, batch.input()),

    stages: (trial) => stagesOf(trial, source, plan),
    endlessStage: (search) => endlessStage(search, source, plan),
    excerpts(input) {
      return excerptsOf(this, shrinkSourceFor(input), input);
    },
    isOrdinary: (input) => input.length <= ORDINARY.cases && costOf(input) <= ORDINARY.cost,

    needs: (input) => (input.length > 1 ? ["history"] : []),
    shrinkBudget: { cost: 16_000_000, runs: 6000, seconds: 15 },
    passes: (current) => passesFor(shrinkSourceFor(current()), current, mayRaise),
    neighbourhood: (one) => neighbourhoodOf(shrinkSourceFor([one]), one, mayRaise),

    mistake: (failure, reference) => mistakeIn(spec, failure, reference),
    describe,
    explain: (trial, shrunk) => explain(spec, source, trial, shrunk),
    pinpoint: (failure) => pinpoint(spec, failure),

    storedAs: about.id,
    idOf,
    suite: (session) =>
      suiteOf(session, {
        own: [...samples, ...unanswered],
        hasOwnTests,
        source,
        knowsBounds: makesInputs,
        generated: (input) => generated.add(idOf(input)),
      }),
    summarise: describeSize,
  };
}
