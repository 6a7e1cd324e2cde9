// Mutation testing: makes the edits of `fix` to a right program, and finds the wrong mutants that the tests miss.

import { compare } from "../judge/compare.ts";
import { Judge } from "../judge/judge.ts";
import type { Outcome } from "../judge/outcome.ts";
import { hasFailure, isSetAside, outOfResources } from "../judge/outcome.ts";
import { leastSecondsFor } from "../judge/timeouts.ts";
import type { Batch } from "../model/batch.ts";
import { COST } from "../model/input.ts";
import type { Solver, Source } from "../model/solver.ts";
import type { Session } from "../session/session.ts";
import { Builds } from "./builds.ts";
import type { Edit } from "./edits/edit.ts";
import { allChanges, applied } from "./edits/edit.ts";
import type { Grammar } from "./grammars/grammar.ts";
import type { Mutant } from "./mutants.ts";
import { MutantRunner } from "./mutants.ts";
import { canSwitch } from "./schema.ts";
import { NO_LIMIT } from "./steps.ts";
import { readCode } from "./syntax/code.ts";

interface Survivor {
  readonly edit: Edit;
  readonly mutant: Mutant;
  /** A small input on which the mutant fails. */
  readonly exposedBy: Batch;
}

const MOST_EDITS = 600;
/** Costlier edits are not mistakes that people make. */
const MOST_COST = 3;
/** A method of Java holds only 64 KB. */
const MOST_PER_BUILD = 300;
/** A mutant may take this many times as long as the program. */
const SLACK = 3;

export class MutationTest {
  /** How many mutants were run. */
  tried = 0;
  private readonly judge: Judge;
  private readonly runner: MutantRunner;
  private readonly builds: Builds;
  private readonly controls = new Map<Batch, Promise<Outcome>>();
  private unchanged: Mutant | undefined;

  constructor(
    private readonly session: Session,
    solver: Solver,
    private readonly source: Source,
    private readonly grammar: Grammar,
  ) {
    this.judge = new Judge(solver, session);
    this.runner = new MutantRunner(session);
    this.builds = new Builds(source);
  }

  /**
   * The mutants that pass all the tests and fail a probe, the likeliest mistakes first.
   * The tests and the probes must have answers, and each list must begin with its smallest.
   */
  async survivors(tests: readonly Batch[], probes: readonly Batch[]): Promise<Survivor[]> {
    const mutants = await this.mutants(tests[0]);
    this.tried = mutants.size;
    const passingAll = async <One extends { mutant: Mutant }>(
      all: One[],
      batches: readonly Batch[],
    ): Promise<One[]> => {
      let alive = all;
      for (const batch of batches) alive = (await this.split(alive, batch)).passed;
      return alive;
    };
    // Most survivors are equivalent mutants, so only those that a probe exposes are run on the slow, large tests.
    const [small, large] = [false, true].map((isLarge) => tests.filter(({ cost }) => cost > COST.large === isLarge));
    let unexposed = await passingAll(
      [...mutants].map(([edit, mutant]) => ({ edit, mutant })),
      small,
    );
    const exposed: Survivor[] = [];
    for (const probe of probes.filter(({ cost }) => cost <= COST.large)) {
      const { passed, wrong } = await this.split(unexposed, probe);
      exposed.push(...wrong.map((one) => ({ ...one, exposedBy: probe })));
      unexposed = passed;
    }
    return (await passingAll(exposed, large)).sort((a, b) => a.edit.cost - b.edit.cost);
  }

  /**
   * A mutant that runs out of time or memory is in neither list.
   * If the unchanged program fails, every mutant passes.
   */
  async split<One extends { mutant: Mutant }>(
    all: readonly One[],
    batch: Batch,
  ): Promise<Record<"passed" | "wrong", One[]>> {
    const { session, judge, runner, unchanged } = this;
    if (all.length === 0 || !unchanged) return { passed: [], wrong: [] };
    const control = await this.controlOn(batch);
    const slowdown = SLACK + (unchanged.build.solver().slowdown ?? 1);
    const cpuSeconds = SLACK * leastSecondsFor(judge.solver.runtime, batch) + slowdown * control.run.cpuSeconds;
    const limits = { ...judge.limits, cpuSeconds, expectedBytes: control.expected.length };
    const runs = await runner.run([unchanged, ...all.map(({ mutant }) => mutant)], batch, { power: NO_LIMIT, limits });
    const [own, ...others] = await Promise.all(runs.map((run) => compare(session, run, control.expected, batch)));
    if (hasFailure(own)) return { passed: [...all], wrong: [] };
    return {
      passed: all.filter((_, at) => !hasFailure(others[at])),
      wrong: all.filter((_, at) => hasFailure(others[at]) && !outOfResources(others[at]) && !isSetAside(others[at])),
    };
  }

  /** Builds the mutant alone, as an ordinary submission. */
  async buildAlone({ edit }: Survivor): Promise<Solver | undefined> {
    return (await this.builds.alone(applied(this.source.text, allChanges(edit)), "usual"))?.build.solver();
  }

  close(): Promise<void> {
    return this.builds.removeAll();
  }

  private controlOn(batch: Batch): Promise<Outcome> {
    const control = this.controls.get(batch) ?? this.judge.runOnce(batch, this.judge.limits.cpuSeconds);
    this.controls.set(batch, control);
    return control;
  }

  private async mutants(sample: Batch): Promise<Map<Edit, Mutant>> {
    const code = await readCode(this.source.text, this.grammar);
    const all = (await this.session.problem.mending()).editsOf(code, await this.controlOn(sample));
    const edits = all.filter((edit) => edit.cost <= MOST_COST && canSwitch(code, edit)).slice(0, MOST_EDITS);
    const { mutants, unchanged } = await this.builds.together(code, edits, "quick", MOST_PER_BUILD);
    this.unchanged = unchanged;
    return mutants;
  }
}
