// The zoo's faults as models of a program: each can be run on an input and compared with the program.

import { type Outcome, tokensOf } from "../../../harness/judge/outcome.ts";
import type { Run } from "../../../harness/model/solver.ts";
import { type Runnable, runBuiltIn } from "../../../solvers/run-built-in.ts";
import { ORDERS } from "../../../solvers/search/directions.ts";
import type { Tracer } from "../../../solvers/search/tracer.ts";
import { rightAnswers } from "../../../solvers/truth.ts";
import type { Family, Fault } from "../../../solvers/zoo/fault.ts";
import { ZOO } from "../../../solvers/zoo/registry.ts";
import type { Text } from "../../../words/phrase.ts";
import { badPathOf, type CalledRun, compare } from "../answers.ts";
import type { Input, Puzzle } from "../puzzle/board.ts";
import type { Rules } from "../puzzle/rules.ts";

/** One variant of a fault of the zoo. */
export interface Model extends Runnable {
  readonly fault: Fault;
  readonly label: Text;
  readonly order?: string;
  /** Variants of a fault that share this number differ only in their direction order. */
  readonly implementation: number;
}

const LIMITS = { cpuSeconds: 2, memoryMb: 256 };

/** The likeliest models first: unpruned before pruned, and then the commoner fault. */
export function modelsOf(family: Family): Model[] {
  return ZOO.filter((fault) => fault.family === family)
    .flatMap((fault) =>
      fault.variants.map((variant, at) => ({
        ...variant,
        fault,
        remembers: fault.remembers,
        implementation: Math.floor(at / ORDERS.length),
      })),
    )
    .sort((a, b) => Number(a.pruned ?? false) - Number(b.pruned ?? false));
}

export function replay(model: Runnable, input: Input, rules: Rules, tracer?: Tracer): Run {
  return runBuiltIn(model, input, rules, LIMITS, tracer);
}

export function failsOn(model: Runnable, input: Input, rules: Rules): boolean {
  const { trouble, wrong } = compare(replay(model, input, rules), rightAnswers(input, rules));
  return trouble !== undefined || wrong.length > 0;
}

/** Whether the model ends and answers just as the program did. No model gives a path. */
export function behavesAlike(model: Runnable, outcome: Outcome<Puzzle>, rules: Rules, foldsCase = false): boolean {
  const { misuse }: CalledRun = outcome.run;
  if (badPathOf(outcome) || misuse) return false;
  const run = replay(model, outcome.batch.input(), rules);
  const words = (of: Run): string => (foldsCase ? tokensOf(of).join().toUpperCase() : tokensOf(of).join());
  return run.ending === outcome.run.ending && (run.ending !== "finished" || words(run) === words(outcome.run));
}
