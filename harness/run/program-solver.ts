import { clip } from "../../puzzle/wording.ts";
import { phrase, type Text } from "../../words/phrase.ts";
import { outputLimit } from "../model/limits.ts";
import {
  CannotRun,
  type Ending,
  Inconclusive,
  type Limits,
  type Run,
  type Runtime,
  type Solver,
} from "../model/solver.ts";
import type { Language } from "./languages/language.ts";
import type { Launch, Machine, Processes } from "./process/machine.ts";
import type { Exit } from "./process/runner.ts";
import { system } from "./process/this-system.ts";

/** What a runtime uses before the program does anything. It is not charged. */
export interface Idle {
  readonly cpuSeconds: number;
  readonly memoryMb: number;
}

export interface Program extends Pick<Language, "overheadMb" | "outOfMemory" | "lacks"> {
  readonly runtime: Runtime;
  readonly idle?: Idle;
  readonly handicap?: number;
  readonly ignoresExitCode?: boolean;
  readonly sanitized?: boolean;
  /** Whether its source shows no way to read a file that leaves the position in it at 0. */
  readonly readsInOrder?: boolean;
  launch(limits: Limits): Launch;
  /** The exception and its line. */
  explain?(stderr: string): string | undefined;
  /** Puts the user's own file names back into a message. */
  restoreNames?(text: string): string;
}

const NEVER_STARTED =
  /^.*(?:linkdiff cannot start|not found|error while loading shared|No such file|Permission denied).*/m;

function sanitizerReport(stderr: string): string | undefined {
  const undefinedBehaviour = /^(\S+:\d+):\d+: runtime error: (.*)/m.exec(stderr);
  if (undefinedBehaviour) return `${undefinedBehaviour[1]}: ${undefinedBehaviour[2].replace(/0x[\da-f]+/g, "…")}`;
  const badAddress = /ERROR: AddressSanitizer: (\S+)/.exec(stderr)?.[1];
  const place = /^\s*#\d+ .* (\S*src[\\/]_\S+?:\d+)/m.exec(stderr)?.[1];
  return badAddress && (place ? `${place}: ${badAddress}` : badAddress);
}

/** A program's own words, as a report shows them. */
function shown(words: string, { restoreNames }: Program): string {
  return clip(restoreNames?.(words) ?? words, 400);
}

function crashDetail({ signal, code, stderr }: Exit, program: Program): Text {
  const how = signal ? phrase.finding.signal(signal) : phrase.finding.exitStatus(String(code));
  const words = program.explain?.(stderr) ?? stderr.trim().split("\n").at(-1);
  return words ? phrase.finding.lastWords(how, shown(words, program)) : how;
}

/** Where several things went wrong, the order is memory, output, time, crash. */
function endingOf(exit: Exit, program: Program, allowed: Idle): { ending: Ending; detail?: Text } {
  if (exit.ending === "starved") throw new Inconclusive(phrase.reason.busyRunning);
  const crashed = exit.signal !== undefined || exit.code !== 0;
  const ranOut = crashed && program.outOfMemory?.test(exit.stderr);
  if (exit.ending === "memory" || (exit.peakMb ?? 0) > allowed.memoryMb || ranOut) return { ending: "memory" };
  if (exit.ending === "output") return { ending: "flood" };
  if (exit.ending === "idle") return { ending: "timeout", detail: phrase.finding.waiting };
  if (exit.ending === "cpu" || exit.cpuSeconds > allowed.cpuSeconds) return { ending: "timeout" };
  if (exit.ending === "processes") return { ending: "crash", detail: phrase.finding.processes };
  if (!crashed) return { ending: "finished" };

  const lacking =
    program.lacks?.exec(exit.stderr) ??
    (exit.code === 126 || exit.code === 127 ? NEVER_STARTED.exec(exit.stderr) : null);
  if (lacking) throw new CannotRun(phrase.reason.lacks(lacking[0]));
  const report = program.sanitized ? sanitizerReport(exit.stderr) : undefined;
  if (report) return { ending: "undefined-behaviour", detail: shown(report, program) };
  if (program.ignoresExitCode && !exit.signal) return { ending: "finished" };
  return { ending: "crash", detail: crashDetail(exit, program) };
}

/** The mutants of one build, which share their runners. With no number, it is the program as written. */
export function programSolvers(program: Program, machine: Machine): (mutant?: number) => Solver {
  const { runtime, handicap, overheadMb = 0, idle = { cpuSeconds: 0, memoryMb: 0 } } = program;
  // The memory limit is part of some commands, and is the same in all of a solver's runs.
  let processes: Processes | undefined;
  return (mutant) => ({
    runtime,
    startsSlowly: runtime !== "native" || system.startsSlowly,
    handicap,
    sanitized: program.sanitized,
    async run(batch, limits): Promise<Run> {
      processes ??= machine.processes(program.launch(limits));
      // Start-up time varies from run to run, so twice the measured figure is let off.
      const allowed = {
        cpuSeconds: limits.cpuSeconds + 2 * idle.cpuSeconds,
        memoryMb: limits.memoryMb + idle.memoryMb + overheadMb,
      };
      const input = batch.text();
      const exit = await processes.run({
        ...allowed,
        input,
        outputBytes: outputLimit(batch.queries),
        mutant,
      });
      const { ending, detail } = endingOf(exit, program, allowed);
      return {
        ending,
        detail,
        killed: ending === "crash" && exit.ending === "exit" && exit.signal === "SIGKILL",
        ignoredInput:
          input.length > 0 &&
          (exit.inputUse === "untouched" || (exit.inputUse === "unmoved" && program.readsInOrder === true)),
        output: exit.stdout,
        cpuSeconds: Math.max(0, exit.cpuSeconds - idle.cpuSeconds),
        peakMb: exit.peakMb && Math.max(0, exit.peakMb - idle.memoryMb),
      };
    },
    rest: async () => processes?.rest(),
  });
}
