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
  /** How much of its input it had not come to when it ended, if that is known. */
  readonly bytesLeft?: number;
  /** Set if it started warm, and not in a plain new process. */
  readonly isWarm?: boolean;
}

/** The last `file:line` in a program's own words. */
export function placeIn(message: string): Finding["place"] {
  const [, file, line] = [...message.matchAll(/([^\s(:]+\.\w+):(\d+)/g)].at(-1) ?? [];
  return file === undefined ? undefined : { file, line: Number(line) };
}

/** How a program that helps to judge has ended. */
export interface Reply {
  /** There is none if it was stopped, or ended by a signal. */
  readonly code?: number;
  /** What it said on standard error, or else how it ended. */
  readonly words: string;
  readonly output: Uint8Array;
  readonly cpuSeconds: number;
}

/** A program with its arguments, which can be run as often as need be. */
export interface Call {
  run(input: Uint8Array): Promise<Reply>;
  rest(): Promise<void>;
}

/** A generator, a validator or a checker. It may read and write in `folder`. */
export interface Tool {
  readonly name: string;
  call(args: readonly string[], folder?: string): Call;
}

/** Built-ins, programs and game functions alike. Each run starts afresh. */
export interface Solver {
  readonly runtime: Runtime;
  /** Whether a fresh run costs far more than a millisecond, so that we can afford few. */
  readonly startsSlowly?: boolean;
  /** How much slower a quick build of a changed text may be. No verdict is given on such a build. */
  readonly slowdown?: number;
  /** Whether it was built with the sanitizers, whose reports are then all that it is judged on. */
  readonly sanitized?: boolean;
  /** Whether it is a function that we call, so that it reads and prints no text. */
  readonly isCalled?: boolean;
  run(batch: Batch, limits: Limits): Promise<Run>;
  /** The same for each in turn, with a far cheaper start, on a core that it takes itself. A run is missing unless it was made, and ended well or timed out. */
  runWarm?(batches: readonly Batch[], limits: Limits): Promise<(Run | undefined)[]>;
  call?(args: readonly string[], limits: Limits, folder?: string): Call;
  /** Ends its idle processes and removes its scratch files. It may be run again afterwards. */
  rest?(): Promise<void>;
}

/** The environment variable that tells a build of many mutants which one to be. */
export const MUTANT_VARIABLE = "LINKDIFF_MUTANT";

export interface Mutants {
  /** With no number, it is the program as written. */
  solver(mutant?: number): Solver;
  /** Warm runs of the first few, or of none if there can be no warm start. */
  runWarm(mutants: readonly number[], batch: Batch, limits: Limits): Promise<Run[]>;
}

/** A changed text, built outside the cache. */
export interface ScratchBuild extends Mutants {
  remove(): Promise<void>;
}

/** A program's main file, which can be built again with changes. */
export interface Source {
  readonly text: string;
  /** A changed text as bytes, in the file's own encoding. */
  encode(text: string): Uint8Array;
  /** A `quick` build is not optimised. Throws DoesNotCompile with all of the compiler's messages. */
  build(text: string, mode: "usual" | "quick" | "sanitized"): Promise<ScratchBuild>;
}

/** A solver as the user named it, which may yet have to be compiled. */
export interface Submission {
  readonly name: string;
  /** Its file, if it has one. */
  readonly path?: string;
  readonly language?: string;
  /** What a built-in does, in a few words. */
  readonly summary?: Text;
  /** The same for the same code, wherever it lies. */
  identity(): string;
  /** The whole numbers in its source, if we have that. They choose inputs, and never a verdict. */
  literals?(): number[];
  open(): Promise<{ solver: Solver; notes: Text[] }>;
  openSanitized?(): Promise<Solver>;
  source?(): Source;
}

export function identityOf(submission: Pick<Submission, "identity">): string | undefined {
  try {
    return submission.identity();
  } catch {
    // Its result already says that it cannot be read.
    return undefined;
  }
}

export class DoesNotCompile extends Error {
  /** `explanation` names the cause in plain words, where the compiler's own would hide it. */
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
/** The reference answers a case in one way alone and in another in company, so none of its answers can be trusted. */
export class InconsistentReference extends Inconclusive {}
/** A pasted text holds several programs. */
export class SeveralPrograms extends Inconclusive {}

export class Interrupted extends Stopped {
  constructor() {
    super(phrase.reason.interrupted);
  }
}
