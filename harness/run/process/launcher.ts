// Builds the launcher of assets/launcher, and talks to it. shared.h there describes the protocol.
import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { execa, type ResultPromise } from "execa";
import { phrase } from "../../../words/phrase.ts";
import { digest } from "../../digest.ts";
import { Inconclusive } from "../../model/solver.ts";
import { readPackageFolder } from "../../package-files.ts";
import type { Cache } from "./cache.ts";
import { launcherFailure, startFailure } from "./launcher-failure.ts";
import {
  CANNOT_START,
  type Command,
  type Exit,
  inOneLine,
  Killed,
  type Request,
  type Runner,
  signalIn,
  signalName,
} from "./runner.ts";
import { LEAST_STACK_MB } from "./system.ts";
import { SYSTEM_IDENTITY, system } from "./this-system.ts";
import { askTool, findTool } from "./tools.ts";

const MOST_STACK_MB = 1024;
const END_OF_BURST = "end";

const SERVER_LOST: Exit = {
  ending: "idle",
  code: 0,
  cpuSeconds: 0,
  stdout: new Uint8Array(),
  stderr: "",
  ulimits: [],
  leftState: true,
};

const OPTIONS = { detached: system.detaches, reject: false, extendEnv: false, buffer: { stdout: false } } as const;

/** The fork server's library, in the folder that `buildForkServer` gives. */
export const FORK_LIBRARY = "fork-server.so";

/** Gives a folder with all the files of assets/launcher and what was built from them, or nothing if no C compiler can. */
async function buildAsset(cache: Cache, name: string, args: readonly string[]): Promise<string | undefined> {
  const files = readPackageFolder("assets/launcher/shared.h");
  const build = async (cwd: string): Promise<void> => {
    const compiler = findTool(
      "cc",
      "gcc",
      "clang",
      "g++",
      ...[process.env.CC, process.env.CXX].flatMap((named) => named || []),
    );
    if (!compiler) throw new Error("no C compiler");
    // Copies, as a compiler for Windows may be unable to spell our own folder.
    for (const [file, bytes] of files) writeFileSync(join(cwd, file), bytes);
    const { failure } = await askTool(compiler, ["-O1", "-std=gnu99", "-x", "c", ...args], {
      cwd,
      env: system.environment(dirname(compiler)),
    });
    if (failure !== undefined) throw new Error(failure);
  };
  return cache.folder(`${name}-${digest(SYSTEM_IDENTITY, ...files.values())}`, build).catch(() => undefined);
}

export async function buildLauncher(cache: Cache): Promise<string | undefined> {
  const { source, libraries } = system.launcher;
  const name = `launcher${system.programSuffix}`;
  const folder = await buildAsset(cache, "launcher", [source, "-o", name, ...libraries]);
  return folder && join(folder, name);
}

export async function buildForkServer(cache: Cache): Promise<string | undefined> {
  return system.forks
    ? buildAsset(cache, "fork-server", ["fork-server.c", "-shared", "-fPIC", "-o", FORK_LIBRARY])
    : undefined;
}

/** The client of the C program in assets/launcher. It stays alive between runs, so that each costs a fork and not a sandbox. */
export class Launcher implements Runner {
  private readonly process: ResultPromise<typeof OPTIONS>;
  private readonly chunks: AsyncIterator<Buffer>;
  private buffered: Buffer = Buffer.alloc(0);
  private readonly program: string;
  private readonly scratchParent: string;

  constructor(launcher: string, { prefix, argv, cwd, env }: Command) {
    this.program = argv[0];
    this.scratchParent = prefix.length > 0 ? "/tmp" : system.temporaryFolder();
    const [file, ...args] = [...prefix, launcher, this.scratchParent, cwd ?? "-", ...argv];
    this.process = execa(file, args, { ...OPTIONS, env });
    this.process.stdin.on("error", () => {});
    this.chunks = this.process.stdout[Symbol.asyncIterator]();
  }

  async run(request: Request): Promise<Exit> {
    this.send([request], () => 0);
    return this.receive(await this.line());
  }

  async runWarm(requests: readonly Request[]): Promise<Exit[]> {
    this.send(requests, (at) => requests.length - at);
    const exits: Exit[] = [];
    try {
      for (let line = await this.line(); line !== END_OF_BURST; line = await this.line())
        exits.push(await this.receive(line));
    } catch (error) {
      if (!(error instanceof Inconclusive)) throw error;
      exits.push(SERVER_LOST);
    }
    return exits;
  }

  private send(requests: readonly Request[], warm: (at: number) => number): void {
    const parts = requests.flatMap(({ input, cpuSeconds, memoryMb, outputBytes, traced = false, mutant = 0 }, at) => {
      const stackMb = Math.min(MOST_STACK_MB, Math.max(LEAST_STACK_MB, memoryMb));
      const limits = [input.length, cpuSeconds * 1000, memoryMb * 1024, stackMb * 1024, outputBytes].map(Math.ceil);
      return [`${limits.join(" ")} ${Number(traced)} ${mutant} ${warm(at)}\n`, input];
    });
    this.process.stdin.cork();
    for (const part of parts) this.process.stdin.write(part);
    this.process.stdin.uncork();
  }

  private async line(): Promise<string> {
    while (!this.buffered.includes("\n")) await this.fill(this.buffered.length + 1);
    return (await this.take(this.buffered.indexOf("\n") + 1)).toString().trim();
  }

  private async receive(line: string): Promise<Exit> {
    const [ending, ...figures] = line.split(" ");
    const [code, signal, cpuMicros, peakKb, stdoutBytes, stderrBytes] = figures.map(Number);
    const [inputUse, ulimits, leftState, inputAt] = figures.slice(6);
    const stdout = await this.take(stdoutBytes);
    const stderr = (await this.take(stderrBytes)).toString();
    const failure = code === CANNOT_START ? startFailure(stderr, this.program) : undefined;
    return {
      ending: ending as Exit["ending"],
      code,
      signal: signal === 0 ? undefined : (signalName(signal) ?? `signal ${signal}`),
      cpuSeconds: cpuMicros / 1e6,
      peakMb: peakKb / 1024,
      inputUse: inputUse as Exit["inputUse"],
      inputAt: Number(inputAt),
      ulimits: ulimits === "-" ? [] : [...ulimits],
      leftState: leftState === "1",
      stdout,
      stderr: failure ? "" : stderr,
      startFailure: failure,
    };
  }

  async close(): Promise<void> {
    this.process.stdin.destroy();
    this.process.stdout.destroy();
    await this.process;
  }

  private async take(bytes: number): Promise<Buffer> {
    await this.fill(bytes);
    const taken = this.buffered.subarray(0, bytes);
    this.buffered = this.buffered.subarray(bytes);
    return taken;
  }

  private async fill(bytes: number): Promise<void> {
    if (this.buffered.length >= bytes) return;
    const parts = [this.buffered];
    for (let length = this.buffered.length; length < bytes; ) {
      const { value } = await this.chunks.next().catch(() => ({ value: undefined }));
      if (!value) {
        const { stderr, signal, exitCode = 0 } = await this.process;
        const kill = signal ?? signalIn(exitCode);
        const cause = launcherFailure(stderr, this.scratchParent) ?? (inOneLine(stderr) || phrase.runError.noReason);
        throw kill ? new Killed(kill) : new Inconclusive(phrase.reason.runFailed(cause));
      }
      parts.push(value);
      length += value.length;
    }
    this.buffered = Buffer.concat(parts);
  }
}
