// The request to run one process, and its result.
import { constants } from "node:os";
import { type Phrase, phrase } from "../../../words/phrase.ts";
import { clip } from "../../../words/wording.ts";
import { Inconclusive } from "../../model/solver.ts";

/** The exit status of a command that could not be started, as in a shell. */
export const CANNOT_START = 127;

export interface Request {
  readonly input: Uint8Array;
  readonly cpuSeconds: number;
  readonly memoryMb: number;
  readonly outputBytes: number;
  /** Reaches the process through its environment. */
  readonly mutant?: number;
  /** Traces the process, where the system allows, so that `ulimits` lists only the limits that it hit. This is slow. */
  readonly traced?: boolean;
}

/** The flat result of one process. */
export interface Exit {
  /** The first reason for which it was stopped, or "exit" if it ended by itself. */
  readonly ending: "exit" | "cpu" | "idle" | "memory" | "output" | "processes" | "starved";
  readonly code: number;
  /** The signal that ended it, or on Windows the code of the exception. */
  readonly signal?: string;
  readonly cpuSeconds: number;
  readonly peakMb?: number;
  readonly stdout: Uint8Array;
  /** Only the start and the end, if it is long. */
  readonly stderr: string;
  /** Why the command could not be started. The code is then CANNOT_START. */
  readonly startFailure?: Phrase;
  /** "unmoved" means that the position in the input is still 0, which does not rule out reading it by mmap. */
  readonly inputUse?: "read" | "unmoved" | "untouched";
  /** The position in its input when it ended. */
  readonly inputAt?: number;
  /** The letters, as `ulimit` takes them, of the user's own limits that may have hindered it. */
  readonly ulimits: readonly string[];
  /** Whether it left something in its sandbox that a later run there could find. */
  readonly leftState?: boolean;
}

/** A run that something other than the program or our limits has ended. */
export class Killed extends Inconclusive {
  constructor(signal: string) {
    super(phrase.reason.killed(signal));
  }
}

/** The signals by which a user or the system ends a process. No fault in a program raises them. */
export const KILL_SIGNALS = ["SIGKILL", "SIGTERM", "SIGHUP", "SIGINT", "SIGQUIT", "SIGXCPU"];

const SIGNALS = new Map(
  Object.entries(constants.signals)
    .toReversed()
    .map(([name, number]) => [number, name]),
);

export function signalName(number: number): string | undefined {
  return SIGNALS.get(number);
}

/** A shell, bubblewrap and Java tell of a signal by an exit status of 128 plus its number. */
export function signalIn(status: number): string | undefined {
  return signalName(status - 128);
}

export interface Command {
  /** The sandbox's command line, or nothing if the command is not confined. */
  readonly prefix: readonly string[];
  readonly argv: readonly string[];
  /** By default, an empty scratch folder. */
  readonly cwd?: string;
  readonly env: Readonly<Record<string, string | undefined>>;
}

/** Runs one command repeatedly, one run at a time, each in a fresh process. */
export interface Runner {
  run(request: Request): Promise<Exit>;
  /** For a command that is a server of warm runs. Stops early once a run goes wrong or the runs take long. */
  runWarm?(requests: readonly Request[]): Promise<Exit[]>;
  /** Ends what is running, and all that it started. */
  close(): Promise<void>;
}

/** A process's output as one short line, to be quoted in a message. */
export function inOneLine(words: string): string {
  return clip(words.trim().replace(/\s+/g, " "), 300);
}
