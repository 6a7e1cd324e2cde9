// Runs a program where no launcher could be built. Without the sandbox too, it can outlive a killed linkdiff.

import { closeSync, openSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { devNull, tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { causeOf } from "../../../text/user-error.ts";
import { phrase } from "../../../words/phrase.ts";
import { Inconclusive, MUTANT_VARIABLE } from "../../model/solver.ts";
import { removeFolder } from "./cache.ts";
import { lowUlimits, maskInheritedFiles } from "./inherited.ts";
import { CANNOT_START, type Command, type Exit, type Request, type Runner, signalIn } from "./runner.ts";
import { system } from "./this-system.ts";

/** Wall time stands in for CPU time here, so it is given room for a busy machine. */
const WALL_ALLOWANCE = 3;
const START_SECONDS = 2;
const KEPT_STDERR = 16_384;
const PIPE_WAIT_MS = 500;

/** For a machine with no C compiler to build the launcher: it bounds wall time and output, and nothing else. */
export class UnmeasuredRunner implements Runner {
  private stop: (() => void) | undefined;

  constructor(private readonly command: Command) {}

  async run(request: Request): Promise<Exit> {
    let scratch: string | undefined;
    try {
      scratch = await mkdtemp(join(tmpdir(), "linkdiff-run-"));
      await writeFile(join(scratch, "input"), request.input);
      const input = openSync(join(scratch, "input"), "r");
      await rm(join(scratch, "input"));
      return await this.supervise(request, input, scratch).finally(() => closeSync(input));
    } catch (error) {
      throw new Inconclusive(phrase.reason.runFailedIn(tmpdir(), causeOf(error)));
    } finally {
      if (scratch) await removeFolder(scratch);
    }
  }

  async close(): Promise<void> {
    this.stop?.();
  }

  private async supervise(request: Request, input: number, scratch: string): Promise<Exit> {
    const { cpuSeconds, outputBytes, mutant = 0 } = request;
    const { prefix, argv, cwd, env } = this.command;
    const confined = prefix.length > 0;
    const [file, ...args] =
      confined && cwd ? [...prefix.slice(0, -1), "--chdir", cwd, "--", ...argv] : [...prefix, ...argv];
    const began = performance.now();
    const home = confined ? "/tmp" : scratch;
    const nothing = openSync(devNull, "r");
    const child = execa(file, args, {
      // execa takes any descriptor, though its types list only the first few.
      stdio: [input, "pipe", "pipe", ...maskInheritedFiles(nothing)] as unknown as [0, "pipe", "pipe"],
      cwd: cwd ?? scratch,
      env: { HOME: home, ...env, [MUTANT_VARIABLE]: String(mutant) },
      extendEnv: false,
      detached: system.detaches,
      reject: false,
      buffer: false,
    });
    closeSync(nothing);
    let ending: Exit["ending"] = "exit";
    const stop = (reason: Exit["ending"]): void => {
      if (ending === "exit") ending = reason;
      if (child.pid) void system.killTree(child.pid, child.exitCode !== null);
      // A process that left the group may hold the pipes open for ever.
      setTimeout(() => [child.stdout.destroy(), child.stderr.destroy()], PIPE_WAIT_MS).unref();
    };
    this.stop = () => stop("starved");
    const timer = setTimeout(() => stop("cpu"), (START_SECONDS + WALL_ALLOWANCE * cpuSeconds) * 1000);
    const chunks: Buffer[] = [];
    let written = 0;
    let stderr = "";
    child.stdout.on("data", (chunk: Buffer) => {
      written += chunk.length;
      if (written > outputBytes) stop("output");
      else chunks.push(chunk);
    });
    child.stderr.on("data", (chunk: Buffer) => {
      stderr = (stderr + chunk.toString()).slice(-KEPT_STDERR);
    });
    child.on("exit", () => {
      clearTimeout(timer);
      stop("exit");
    });
    const { exitCode, signal, code } = await child;
    clearTimeout(timer);
    this.stop = undefined;
    // The timer has enforced the limit, with its allowance, so the wall time must not count as exceeding it.
    const seconds = Math.min(cpuSeconds, (performance.now() - began) / 1000);
    return {
      ending,
      code: exitCode ?? (signal ? 0 : CANNOT_START),
      signal: signal ?? (confined ? signalIn(exitCode ?? 0) : undefined),
      cpuSeconds: seconds,
      stdout: Buffer.concat(chunks),
      stderr,
      startFailure: exitCode === undefined && !signal ? phrase.runError.cannotStart(file, String(code)) : undefined,
      ulimits: lowUlimits(),
    };
  }
}
