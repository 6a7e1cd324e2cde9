// Runs that start from a program which is already loaded. They cost a fraction of a plain start.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Batch } from "../model/batch.ts";
import { outputLimit } from "../model/limits.ts";
import { DoesNotCompile, type Ending, type Limits, type Run, Stopped } from "../model/solver.ts";
import { type Built, type Compiler, compile } from "./compile.ts";
import { FORK_LIBRARY } from "./process/launcher.ts";
import type { Launch, Machine, Processes } from "./process/machine.ts";
import type { Exit, Request } from "./process/runner.ts";
import { type Sources, sourcesOfText } from "./sources.ts";

/** Warm starts stop after `most` failed runs in a row. A lost server counts as many, as restarting it is slow. */
const MISSES = { most: 40, forLostServer: 15 };
/** A thread's crash shows only on standard error. */
const THREAD_CRASH = /Traceback|Exception/;

function endingOf(
  { ending, code, signal, stderr, inputUse, cpuSeconds, peakMb = 0 }: Exit,
  limits: Limits,
): "finished" | "timeout" | undefined {
  if (ending === "cpu") return "timeout";
  const isClean = ending === "exit" && code === 0 && !signal && inputUse === "read" && !THREAD_CRASH.test(stderr);
  return isClean && cpuSeconds <= limits.cpuSeconds && peakMb <= limits.memoryMb ? "finished" : undefined;
}

function requestFor(batch: Batch, limits: Limits): Request {
  return { ...limits, input: batch.text(), outputBytes: outputLimit(batch, limits) };
}

function runOf({ stdout, cpuSeconds }: Exit, ending: Ending): Run {
  return { ending, output: stdout, cpuSeconds, isWarm: true };
}

/** The command that starts a server for warm runs. Nothing, if the language or this machine can have none. */
export async function serverLaunch(
  compiler: Compiler,
  built: Built,
  { files, main }: Sources,
  limits: Limits,
): Promise<Launch | undefined> {
  const { machine, language, toolchain } = compiler;
  const folder = language.server && (await machine.forkServer());
  if (!folder) return undefined;
  const read = [...toolchain.folders, folder];
  const commandFor = ({ folder: own, build }: Built): string[] => {
    read.push(own);
    return language.command(toolchain.tool, own, build, limits);
  };
  const server = await language
    .server?.({
      folder,
      library: join(folder, FORK_LIBRARY),
      command: commandFor(built),
      source: files.get(main) ?? "",
      commandOf: async (file) =>
        commandFor(await compile(compiler, sourcesOfText(language, readFileSync(join(folder, file), "utf8")))),
    })
    .catch((error: unknown) => {
      // The user's flags may not suit our own source.
      if (!(error instanceof DoesNotCompile || error instanceof Stopped)) throw error;
      return undefined;
    });
  return server && { ...server, access: { read } };
}

export class WarmStart {
  private processes: Promise<Processes | undefined> | undefined;
  private misses = 0;
  private lost = 0;

  /** `launch` gives the command that starts the server, if there can be one. */
  constructor(
    private readonly machine: Machine,
    private readonly launch: (limits: Limits) => Promise<Launch | undefined>,
  ) {}

  /**
   * Gives no run for a batch that neither finished cleanly nor timed out: only a plain run can judge it. The list may
   * end early.
   */
  async run(batches: readonly Batch[], limits: Limits): Promise<(Run | undefined)[]> {
    if (this.misses + this.lost * MISSES.forLostServer >= MISSES.most) return [];
    const exits = await this.exitsOf(
      batches.map((batch) => requestFor(batch, limits)),
      limits,
    );
    if (exits.some(({ leftState }) => leftState)) this.lost++;
    return exits.map((exit) => {
      const ending = endingOf(exit, limits);
      this.misses = ending === "finished" ? 0 : this.misses + 1;
      return ending && runOf(exit, ending);
    });
  }

  /** Any failure but a timeout counts as a crash, as how a mutant fails does not matter. The list may end early. */
  async runMutants(mutants: readonly number[], batch: Batch, limits: Limits, ignoresExitCode = false): Promise<Run[]> {
    const exits = await this.exitsOf(
      mutants.map((mutant) => ({ ...requestFor(batch, limits), mutant })),
      limits,
    );
    const endsWell = ({ ending, code, signal }: Exit): boolean =>
      ending === "exit" && !signal && (code === 0 || ignoresExitCode);
    return exits.map((exit) => runOf(exit, endsWell(exit) ? "finished" : exit.ending === "cpu" ? "timeout" : "crash"));
  }

  private async exitsOf(requests: readonly Request[], limits: Limits): Promise<Exit[]> {
    this.processes ??= this.launch(limits).then((launch) => launch && this.machine.processes(launch));
    return (await this.processes)?.runWarm(requests) ?? [];
  }

  async release(): Promise<void> {
    await (await this.processes?.catch(() => undefined))?.release();
  }
}
