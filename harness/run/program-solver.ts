// Makes a Solver of a command: runs it under limits, and works out how each run ended.
import { type Phrase, phrase } from "../../words/phrase.ts";
import { clip } from "../../words/wording.ts";
import { outputLimit } from "../model/limits.ts";
import {
  CannotRun,
  Inconclusive,
  type Limits,
  type Mutants,
  placeIn,
  type Reply,
  type Run,
  type Runtime,
} from "../model/solver.ts";
import type { Language } from "./languages/language.ts";
import type { Launch, Machine, Processes } from "./process/machine.ts";
import { type Exit, KILL_SIGNALS, Killed, type Request, signalIn } from "./process/runner.ts";
import { system } from "./process/this-system.ts";
import { WarmStart } from "./warm-start.ts";

/** What a runtime uses before the program does anything. It is not charged. */
export interface IdleUsage {
  readonly cpuSeconds: number;
  readonly memoryMb: number;
}

export interface Program
  extends Pick<Language, "overheadMb" | "outOfMemory" | "lacks" | "threadCrash" | "relaysSignals"> {
  readonly runtime: Runtime;
  readonly idle?: IdleUsage;
  readonly slowdown?: number;
  readonly ignoresExitCode?: boolean;
  readonly sanitized?: boolean;
  /** Whether the source has no sign of mmap, seek or the like, so that an input position of 0 means it read nothing. */
  readonly readsInOrder?: boolean;
  launch(limits: Limits): Launch;
  /** The command that starts a server for warm runs, if the program can have one. */
  launchServer?(limits: Limits): Promise<Launch | undefined>;
  /** Picks the exception and its line out of standard error. */
  explain?(stderr: string): string | undefined;
  /** Puts the user's own file names back into a message. */
  restoreNames?(text: string): string;
}

/** How often a run is tried if it is killed each time. */
const TRIES = 3;
const MOST_TOOL_BYTES = 2 ** 27;

const NEVER_STARTED = /^.*(?:not found|error while loading shared|No such file|Permission denied).*/m;

function sanitizerReport(stderr: string): string | undefined {
  const undefinedBehaviour = /^(\S+:\d+):\d+: runtime error: (.*)/m.exec(stderr);
  if (undefinedBehaviour) return `${undefinedBehaviour[1]}: ${undefinedBehaviour[2].replace(/0x[\da-f]+/g, "…")}`;
  const badAddress = /ERROR: AddressSanitizer: (\S+)/.exec(stderr)?.[1];
  const place = /^\s*#\d+ .* (\S*src[\\/]_\S+?:\d+)/m.exec(stderr)?.[1];
  return badAddress && (place ? `${place}: ${badAddress}` : badAddress);
}

/** A program's message as a report shows it: clipped, and with the user's file names. */
function forReport(words: string, { restoreNames }: Program): string {
  return clip(restoreNames?.(words) ?? words, 400);
}

function crashDetail({ signal, code, stderr }: Exit, program: Program): Pick<Run, "detail" | "place"> {
  const status = code === 0 ? phrase.finding.threadCrashed : phrase.finding.exitStatus(String(code));
  const how = signal ? phrase.finding.signal(signal) : status;
  const words = program.explain?.(stderr) ?? stderr.trim().split("\n").at(-1);
  if (!words) return { detail: how };
  const own = forReport(words, program);
  return { detail: phrase.finding.lastWords(how, own), place: placeIn(own) };
}

function tokenCount(output: Uint8Array): number {
  return Buffer.from(output).toString("latin1").match(/\S+/g)?.length ?? 0;
}

/**
 * A thread's crash shows only on standard error, and does not end the process, so it counts only if answers are
 * missing.
 */
function hasCrashed({ signal, code, stderr, stdout }: Exit, { threadCrash }: Program, queries: number): boolean {
  return signal !== undefined || code !== 0 || (threadCrash?.test(stderr) === true && tokenCount(stdout) < queries);
}

type Verdict = Pick<Run, "ending" | "detail" | "place">;

/** If a run exceeded several limits, memory comes first, then output, then time. */
function limitExceeded(exit: Exit, allowed: IdleUsage): Verdict | undefined {
  if (exit.ending === "starved") throw new Inconclusive(phrase.reason.busyRunning);
  if (exit.ending === "memory" || (exit.peakMb ?? 0) > allowed.memoryMb) return { ending: "memory" };
  if (exit.ending === "output") return { ending: "flood" };
  if (exit.ending === "idle") return { ending: "timeout", detail: phrase.finding.waiting };
  if (exit.ending === "cpu" || exit.cpuSeconds > allowed.cpuSeconds) return { ending: "timeout" };
  return exit.ending === "processes" ? { ending: "crash", detail: phrase.finding.processes } : undefined;
}

function crashOf(exit: Exit, program: Program): Verdict {
  const signal = exit.signal ?? (program.relaysSignals ? signalIn(exit.code) : undefined);
  if (signal && KILL_SIGNALS.includes(signal)) throw new Killed(signal);
  if (exit.startFailure) throw new CannotRun(phrase.reason.lacks(exit.startFailure));
  if (program.outOfMemory?.test(exit.stderr)) return { ending: "memory" };
  const lacking =
    program.lacks?.exec(exit.stderr) ??
    (exit.code === 126 || exit.code === 127 ? NEVER_STARTED.exec(exit.stderr) : null);
  if (lacking) throw new CannotRun(phrase.reason.lacks(lacking[0]));
  const report = program.sanitized ? sanitizerReport(exit.stderr) : undefined;
  if (report) {
    const detail = forReport(report, program);
    return { ending: "undefined-behaviour", detail, place: placeIn(detail) };
  }
  if (program.ignoresExitCode && !exit.signal) return { ending: "finished" };
  return { ending: "crash", ...crashDetail(exit, program) };
}

/** Throws if the machine, and not the program, caused the run to end as it did. */
async function runOnce(
  processes: Processes,
  request: Request,
  program: Program,
  queries: number,
): Promise<Verdict & { exit: Exit }> {
  const exit = await processes.run(request);
  const passed = limitExceeded(exit, request);
  if (passed || !hasCrashed(exit, program, queries)) return { ending: "finished", ...passed, exit };
  const crash = crashOf(exit, program);
  // Trace a crash to see whether a ulimit caused it. Quick builds get no verdict, and often crash, so they are not
  // traced.
  if (crash.ending !== "finished" && !program.slowdown && exit.ulimits.length > 0) {
    const { ulimits } = await processes.run({ ...request, traced: true });
    if (ulimits.length > 0) throw new Inconclusive(phrase.reason.ulimit(ulimits.map((letter) => `ulimit -${letter}`)));
  }
  return { ...crash, exit };
}

const STOPPED: Partial<Record<Exit["ending"], Phrase>> = {
  cpu: phrase.runError.outOfTime,
  idle: phrase.finding.waiting,
  memory: phrase.runError.outOfMemory,
  output: phrase.runError.tooMuchOutput,
  processes: phrase.finding.processes,
};

function replyOf(exit: Exit, program: Program): Reply {
  const { ending, code, signal, stderr, stdout: output, cpuSeconds } = exit;
  if (ending === "starved") throw new Inconclusive(phrase.reason.busyRunning);
  // An uncaught exception ends Python and Java with the very status by which testlib says "wrong answer".
  const exception = code === 0 || program.runtime === "native" ? undefined : program.explain?.(stderr);
  const endedNormally =
    ending === "exit" && signal === undefined && (!exception || exception.includes("AssertionError"));
  const how = exit.startFailure ?? STOPPED[ending] ?? signal ?? phrase.finding.exitStatus(String(code));
  const said = program.explain?.(stderr) || stderr.trim().split("\n").at(-1);
  const words = said ? forReport(said, program) : how;
  return { code: endedNormally ? code : undefined, words: words, output, cpuSeconds };
}

async function retryIfKilled<T>(run: () => Promise<T>, tries = TRIES): Promise<T> {
  return run().catch((error: unknown) => {
    if (error instanceof Killed && tries > 1) return retryIfKilled(run, tries - 1);
    throw error;
  });
}

/** The solvers for one build: the program as written, and each of its mutants. They share their processes. */
export function programSolvers(program: Program, machine: Machine): Mutants {
  const { runtime, slowdown, overheadMb = 0, idle = { cpuSeconds: 0, memoryMb: 0 } } = program;
  // Made on the first run, as some commands hold the memory limit. That limit is the same in all of a solver's runs.
  let processes: Processes | undefined;
  const warm = program.launchServer && new WarmStart(machine, program.launchServer);
  const solver: Mutants["solver"] = (mutant) => ({
    runtime,
    startsSlowly: runtime !== "native" || system.startsSlowly,
    slowdown,
    sanitized: program.sanitized,
    async run(batch, limits): Promise<Run> {
      processes ??= machine.processes(program.launch(limits));
      const runners = processes;
      // Start-up time varies from run to run, so twice the measured figure is allowed for it.
      const allowed = {
        cpuSeconds: limits.cpuSeconds + 2 * idle.cpuSeconds,
        memoryMb: limits.memoryMb + idle.memoryMb + overheadMb,
      };
      const input = batch.text();
      const request = { ...allowed, input, outputBytes: outputLimit(batch, limits), mutant };
      const { exit, ...verdict } = await retryIfKilled(() => runOnce(runners, request, program, batch.queries));
      return {
        ...verdict,
        ignoredInput:
          input.length > 0 &&
          (exit.inputUse === "untouched" || (exit.inputUse === "unmoved" && program.readsInOrder === true)),
        bytesLeft: exit.inputAt ? input.length - exit.inputAt : undefined,
        output: exit.stdout,
        cpuSeconds: Math.max(0, exit.cpuSeconds - idle.cpuSeconds),
        peakMb: exit.peakMb && Math.max(0, exit.peakMb - idle.memoryMb),
      };
    },
    runWarm: warm && mutant === undefined ? (batches, limits) => warm.run(batches, limits) : undefined,
    call(words, limits, folder) {
      const { argv, access, ...launch } = program.launch(limits);
      const { run, release } = machine.processes({
        ...launch,
        argv: [...argv, ...words],
        access: access && { ...access, write: folder },
      });
      const allowed = { ...limits, memoryMb: limits.memoryMb + overheadMb, outputBytes: MOST_TOOL_BYTES };
      return { run: async (input) => replyOf(await run({ ...allowed, input }), program), release };
    },
    release: async () => void (await Promise.all([processes?.release(), warm?.release()])),
  });
  return {
    solver,
    runWarm: async (mutants, batch, limits) => warm?.runMutants(mutants, batch, limits, program.ignoresExitCode) ?? [],
  };
}
