// The runs of one stage, for as long as its budget lasts.

import type { Scale } from "../../generators/values/scale.ts";
import { digest } from "../../harness/digest.ts";
import type { Work } from "../../harness/model/batch.ts";
import { batchOf } from "../../harness/model/batch.ts";
import type { Input } from "../../harness/model/input.ts";
import { COST } from "../../harness/model/input.ts";
import type { Trial } from "../../harness/search/trial.ts";
import type { Generator } from "../../harness/session/session.ts";
import type { Case } from "../../spec/spec.ts";
import { InputError } from "../../text/input-error.ts";
import { phrase } from "../../words/phrase.ts";
import type { InputSource, SizeStep } from "./source.ts";

/** A stage ends after so many runs or values, whichever comes first, or once its runs have taken this long. */
const BUDGET = { runs: 200, values: 200_000, seconds: 3 };
/** A stage's first run is short, in case the programs are slow, and each later one is this many times as long. */
const CASES = { first: 4, growth: 4, most: 1000 };
export const MOST_VALUES_IN_A_RUN = 50_000;
export const LEAST_RUNS = 3;
/** A generator that gives only one or two different inputs for `seedsToCompare` seeds is taken to ignore its seed. */
const GENERATOR = { runs: 400, seconds: 10, seedsToCompare: 12 };

export class Runs {
  /** The generators that have made an input which breaks the spec. */
  private readonly invalidGenerators = new Set<string>();

  constructor(
    private readonly trial: Trial<Case>,
    private readonly source: InputSource,
  ) {}

  /**
   * One run, drawn in `parts`. The seed determines the batch, so all the solvers of a command share it and its answer.
   */
  of(name: string, ...parts: readonly (readonly [scale: Scale, cases: number])[]): Work<Case> {
    const { session, problem } = this.trial;
    const scales = parts.map(([{ length, magnitude, shape, only, others, isFull, literals }, cases]) =>
      [length, magnitude, shape, only?.name, others, isFull, literals && digest(literals.join()), cases].join("/"),
    );
    const seed = `${session.settings.seed}/${name}/${scales}`;
    const draw = (): Promise<Input<Case>[]> =>
      Promise.all(parts.map(([scale, cases], at) => this.source.drawFor(session, `${seed}/${at}`, scale, cases)));
    return () => session.shared(seed, async () => batchOf(problem, problem.pack((await draw()).flat())[0]));
  }

  /**
   * The first few runs, and as many more as a share of the time budget allows. Stops once an ordinary fault is found.
   */
  *within(share: number, all: Iterable<Work<Case>>): Iterable<Work<Case>> {
    const { judge } = this.trial;
    const ends = judge.seconds + share * BUDGET.seconds;
    let runs = 0;
    for (const work of all) {
      if (this.trial.rareFaultsCanWait || (runs++ >= LEAST_RUNS && judge.seconds > ends)) return;
      yield work;
    }
  }

  /** Large inputs take long, so stop at the first failure, unless `--duration` was given. */
  *untilFailure(all: Iterable<Work<Case>>): Iterable<Work<Case>> {
    const { faults, session, tally } = this.trial;
    for (const work of all) {
      if (faults.found.length > 0 && session.settings.duration === undefined)
        return tally.notes.add(phrase.declared.largeLeft);
      yield work;
    }
  }

  /** Random runs of ever more cases, up to a share of the budget's runs and values. */
  *random(step: SizeStep, share: number, scaleOf: (run: number) => Partial<Scale>): Iterable<Work<Case>> {
    const mostCases = Math.max(
      1,
      Math.min(this.source.mostCases, CASES.most, Math.floor(MOST_VALUES_IN_A_RUN / step.cost)),
    );
    for (
      let [run, values] = [0, 0];
      run < LEAST_RUNS || (run < share * BUDGET.runs && values < share * BUDGET.values);
      run++
    ) {
      const cases = Math.min(mostCases, CASES.first * CASES.growth ** Math.min(run, 9));
      // A tiny case costs the harness about as much as one of a few dozen values.
      values += cases * (step.cost + COST.tiny);
      yield this.of(String(run), [{ length: step.length, ...scaleOf(run) }, cases]);
    }
  }

  /** Random runs, up to a share of the budget's count or of its time. */
  sample(step: SizeStep, share: number, scaleOf: (run: number) => Partial<Scale>): Iterable<Work<Case>> {
    return this.within(share, this.random(step, share, scaleOf));
  }

  /** These cases in their order, in ever longer runs. */
  *listed(cases: Input<Case>): Iterable<Work<Case>> {
    const { problem } = this.trial;
    for (let [at, size] = [0, CASES.first]; at < cases.length; size = Math.min(CASES.most, size * CASES.growth)) {
      const [run] = problem.pack(cases.slice(at, at + Math.min(size, this.source.mostCases)));
      at += Math.max(1, run.length);
      yield () => batchOf(problem, run);
    }
  }

  /** An input that breaks the spec is left out, as either the generator or the spec is wrong. */
  fromGenerator({ name, make }: Generator, seed: number, spent?: (seconds: number) => void): Work<Case> {
    const { problem, session, tally } = this.trial;
    return () =>
      session
        .shared(`${name}/${seed}`, async () => {
          const { text, cpuSeconds } = await make(seed);
          spent?.(cpuSeconds);
          return batchOf(problem, problem.parse([text], `${name} ${seed}`));
        })
        .catch((error: unknown) => {
          if (!(error instanceof InputError)) throw error;
          if (!this.invalidGenerators.has(name)) tally.leaveUnchecked(phrase.declared.generatorDeparts(error.text));
          this.invalidGenerators.add(name);
          return batchOf(problem, []);
        });
  }

  /** The runs on a generator's inputs. An input that it has given before is not run again. */
  *generated(generator: Generator): Iterable<Work<Case>> {
    const { judge, session, problem, tally } = this.trial;
    const seen = new Set<string>();
    let [ends, made] = [judge.seconds + GENERATOR.seconds, 0];
    const spent = (seconds: number): void => {
      ends -= seconds;
    };
    for (let run = 0; run < GENERATOR.runs && judge.seconds < ends && !this.trial.rareFaultsCanWait; run++) {
      if (made >= GENERATOR.seedsToCompare && seen.size <= 2) {
        const warning = phrase.declared.ignoresSeed(generator.name);
        return problem.about.guessed ? tally.leaveUnchecked(warning) : tally.warnings.add(warning);
      }
      yield async () => {
        const batch = await this.fromGenerator(generator, session.settings.seed + run, spent)();
        const [key, before] = [problem.key(batch.input()), seen.size];
        if (batch.cases > 0) made++;
        return seen.add(key).size > before ? batch : batchOf(problem, []);
      };
    }
  }
}
