// What the engine knows of a program: how to open and run it, and the errors that stop that.

import { inEnglish, phrase, type Text } from "../../words/phrase.ts";
import type { Batch } from "./batch.ts";
import type { Finding } from "./report.ts";

/** How a solver runs, which sets its limits. */
export type Runtime = "built-in" | "native" | "java" | "interpreted" | "function";

export interface Limits {
  readonly cpuSeconds: number;
  readonly memoryMb: number;
  /** How long the right output is, if that is known. */
  readonly expectedBytes?: number;
}

export type Ending = "finished" | "crash" | "timeout" | "memory" | "flood" | "undefined-behaviour" | "threw";

export interface Run {
  readonly ending: Ending;
  readonly output: Uint8Array;
  /** The signal, the exception and its line, or the like. */
  readonly detail?: Text;
  /** The line that the detail names. */
  readonly place?: Finding["place"];
  readonly cpuSeconds: number;
  readonly peakMb?: number;
  /** True only if it is certain that the program read none of its standard input. */
  readonly ignoredInput?: boolean;
  /** How much of its input the program had not read when it ended, if that is known. */
  readonly bytesLeft?: number;
  /** Set if the run started from a program that was already loaded, and not in a plain new process. */
  readonly isWarm?: boolean;
}

/** The last `file:line` in a program's error message. */
export function placeIn(message: string): Finding["place"] {
  const [, file, line] = [...message.matchAll(/([^\s(:]+\.\w+):(\d+)/g)].at(-1) ?? [];
  return file === undefined ? undefined : { file, line: Number(line) };
}

/** The result of one run of a `Tool`. */
export interface Reply {
  /** The exit status. Undefined if the tool was stopped at a limit, got a signal or threw an exception. */
  readonly code?: number;
  /** The tool's message on standard error, or else how it ended. */
  readonly words: Text;
  readonly output: Uint8Array;
  readonly cpuSeconds: number;
}

/** A program with its arguments, which can be run as often as need be. */
export interface Call {
  run(input: Uint8Array): Promise<Reply>;
  release(): Promise<void>;
}

/** A generator, a validator or a checker. A call may read and write in `folder`. */
export interface Tool {
  readonly name: string;
  call(args: readonly string[], folder?: string): Call;
}

/** A built-in, a program or a game function that is ready to run. Each run starts afresh. */
export interface Solver {
  readonly runtime: Runtime;
  /** Whether a fresh run costs far more than a millisecond, so that we can afford few. */
  readonly startsSlowly?: boolean;
  /** How many times slower a `quick` build may be than a usual one. No verdict rests on such a build. */
  readonly slowdown?: number;
  /** Whether the solver was built with the sanitizers. It is then judged only on their reports. */
  readonly sanitized?: boolean;
  /** Whether the solver is a function that we call, and so reads and prints no text. */
  readonly isCalled?: boolean;
  run(batch: Batch, limits: Limits): Promise<Run>;
  /**
   * Runs the batches in turn with warm starts, which are far cheaper. It acquires a core itself. An entry is undefined
   * unless that run finished or timed out.
   */
  runWarm?(batches: readonly Batch[], limits: Limits): Promise<(Run | undefined)[]>;
  call?(args: readonly string[], limits: Limits, folder?: string): Call;
  /** Ends the solver's idle processes and removes its scratch files. The solver can still be run afterwards. */
  release?(): Promise<void>;
}

/** The environment variable that tells a build of many mutants which one to be. */
export const MUTANT_VARIABLE = "LINKDIFF_MUTANT";

export interface Mutants {
  /** With no number, the unchanged program. */
  solver(mutant?: number): Solver;
  /** Warm runs of as many of the first mutants as possible, which is none if the program cannot start warm. */
  runWarm(mutants: readonly number[], batch: Batch, limits: Limits): Promise<Run[]>;
}

/** An edited source, built outside the cache. */
export interface ScratchBuild extends Mutants {
  remove(): Promise<void>;
}

/** A program's main file, which can be built again with changes. */
export interface Source {
  readonly text: string;
  /** An edited source as bytes, in the file's own encoding. */
  encode(text: string): Uint8Array;
  /** A `quick` build is not optimised. Throws DoesNotCompile with all of the compiler's messages. */
  build(text: string, mode: "usual" | "quick" | "sanitized"): Promise<ScratchBuild>;
}

/** A solver as the user named it, which may yet have to be compiled. */
export interface Submission {
  readonly name: string;
  readonly path?: string;
  readonly language?: string;
  /** What a built-in does, in a few words. */
  readonly summary?: Text;
  /** A digest that is equal for identical code, wherever the file lies. */
  identity(): string;
  /** The integer literals in the source. They guide the choice of inputs, and never a verdict. */
  literals?(): number[];
  open(): Promise<{ solver: Solver; notes: Text[] }>;
  /** Nothing, if this machine cannot build it with the sanitizers. */
  openSanitized?(): Promise<Solver | undefined>;
  source?(): Source;
}

export function identityOf(submission: Pick<Submission, "identity">): string | undefined {
  try {
    return submission.identity();
  } catch {
    // The submission's result already says that the file cannot be read.
    return undefined;
  }
}

export class DoesNotCompile extends Error {
  /** `explanation` names the cause in plain words, where the compiler's messages would hide it. */
  constructor(
    messages: string,
    readonly explanation?: Text,
  ) {
    super(messages);
  }
}

/** Work stopped for a reason that is never the program's fault. */
export abstract class Stopped extends Error {
  readonly verdict: "SKIPPED" | "INCOMPLETE" | "MISSING" = "INCOMPLETE";

  constructor(readonly reason: Text) {
    super(inEnglish(reason));
  }
}

/** Something is missing on this machine. */
export class CannotRun extends Stopped {
  override readonly verdict = "SKIPPED";
}
/** A student handed in no program. */
export class NothingToRun extends Stopped {
  override readonly verdict = "MISSING";
}
/** The machine could not give a run a fair chance, or we cannot tell what to run. */
export class Inconclusive extends Stopped {}
/** The reference's answer to a case changes with the other cases in the run, so none of its answers can be trusted. */
export class InconsistentReference extends Inconclusive {}
/** A pasted text holds several programs. */
export class SeveralPrograms extends Inconclusive {}

export class Interrupted extends Stopped {
  constructor() {
    super(phrase.reason.interrupted);
  }
}
