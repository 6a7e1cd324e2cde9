import { homedir, tmpdir } from "node:os";
import { dirname } from "node:path";
import { UserError } from "../../../text/user-error.ts";
import { phrase } from "../../../words/phrase.ts";
import { Inconclusive, Interrupted } from "../../model/solver.ts";
import { packageFile } from "../../package-files.ts";
import type { Session } from "../../session/session.ts";
import { Cache } from "./cache.ts";
import { buildForkServer, buildLauncher, Launcher } from "./launcher.ts";
import type { Access } from "./mounts.ts";
import { OptionalBuilds } from "./optional-builds.ts";
import type { Command, Exit, Request, Runner } from "./runner.ts";
import { findSandbox, type Sandbox } from "./sandbox.ts";
import type { Environment } from "./system.ts";
import { system } from "./this-system.ts";
import { UnmeasuredRunner } from "./unmeasured-runner.ts";

export interface Launch extends Pick<Command, "argv" | "cwd"> {
  /** The files that the command may see. Without this it runs unconfined, in the user's own environment. */
  readonly access?: Access;
  readonly env?: Environment;
}

/** Runs a command as often as asked, several at a time. Runners are reused until `release` closes them. */
export interface Processes {
  run(request: Request): Promise<Exit>;
  /** Unlike `run`, this waits for a core itself, as its caller may first need a core to build the server. */
  runWarm(requests: readonly Request[]): Promise<Exit[]>;
  release(): Promise<void>;
}

/** What this machine offers for running other people's code. */
export class Machine {
  private static readonly known = new WeakMap<Session, Promise<Machine>>();
  readonly optionalBuilds: OptionalBuilds;
  private server: Promise<string | undefined> | undefined;

  private constructor(
    private readonly session: Session,
    readonly cache: Cache,
    private readonly launcher: string | undefined,
    private readonly sandbox: Sandbox | undefined,
  ) {
    this.optionalBuilds = new OptionalBuilds(cache);
  }

  static of(session: Session): Promise<Machine> {
    const machine = Machine.known.get(session) ?? Machine.explore(session);
    Machine.known.set(session, machine);
    return machine;
  }

  private static async explore(session: Session): Promise<Machine> {
    const mode = session.settings.sandbox;
    const cache = new Cache();
    const [launcher, sandbox] = await Promise.all([buildLauncher(cache), mode === "off" ? undefined : findSandbox()]);
    if (typeof sandbox === "object") {
      if (mode === "required") throw new UserError(phrase.runError.sandboxRequired(sandbox));
      session.warn(phrase.note.noSandbox(sandbox));
    }
    if (!launcher) session.notes.add(phrase.note.noLauncher);
    return new Machine(session, cache, launcher, typeof sandbox === "object" ? undefined : sandbox);
  }

  get confines(): boolean {
    return this.sandbox !== undefined;
  }

  /** The folder of the fork server's files, which are built on first use. Nothing, if this machine can have none. */
  forkServer(): Promise<string | undefined> {
    this.server ??= this.launcher ? buildForkServer(this.cache) : Promise.resolve(undefined);
    return this.server;
  }

  processes(launch: Launch): Processes {
    const { signal } = this.session;
    const command = this.command(launch);
    const all = new Set<Runner>();
    const idle: Runner[] = [];
    const release = async (): Promise<void> => {
      signal.removeEventListener("abort", release);
      const closing = [...all].map((runner) => runner.close());
      all.clear();
      idle.length = 0;
      await Promise.all(closing);
    };
    const onRunner = async (work: (runner: Runner) => Promise<Exit[]>): Promise<Exit[]> => {
      if (signal.aborted) throw new Interrupted();
      const runner =
        idle.pop() ?? (this.launcher ? new Launcher(this.launcher, command) : new UnmeasuredRunner(command));
      all.add(runner);
      signal.addEventListener("abort", release);
      // How a run ends once we have closed its runner says nothing of the program.
      const exits = await work(runner).finally(() => {
        if (!all.has(runner)) throw new Inconclusive(phrase.reason.interrupted);
      });
      if (exits.some(({ leftState }) => leftState)) {
        all.delete(runner);
        await runner.close();
      } else idle.push(runner);
      return exits.map((exit) => system.interpret(exit));
    };
    return {
      run: async (request) => (await onRunner(async (runner) => [await runner.run(request)]))[0],
      runWarm: (requests) => this.session.onCore(() => onRunner(async (runner) => runner.runWarm?.(requests) ?? [])),
      release,
    };
  }

  /** Runs a command a single time, when a core is free. */
  async once(launch: Launch, request: Request): Promise<Exit> {
    const processes = this.processes(launch);
    return this.session.onCore(() => processes.run(request)).finally(processes.release);
  }

  private command({ argv, cwd, access, env: own }: Launch): Command {
    const { environment } = this.session.problem;
    if (!access) return { prefix: [], argv, cwd, env: { ...process.env, ...environment, ...own } };
    const env = {
      ...environment,
      ...system.environment(dirname(argv[0])),
      LC_ALL: "C.UTF-8",
      // Leaks are no fault in a contest program, and by default a run goes on after undefined behaviour.
      ASAN_OPTIONS: "detect_leaks=0:allocator_may_return_null=1",
      UBSAN_OPTIONS: "halt_on_error=1",
      ...own,
    };
    const read = this.launcher ? [...access.read, this.launcher] : access.read;
    const ours = [dirname(packageFile("package.json")), this.cache.root];
    const hidden = [...ours, process.cwd(), homedir(), tmpdir(), ...this.session.user.paths];
    return { prefix: this.sandbox?.({ ...access, read, hidden }) ?? [], argv, cwd, env };
  }
}
