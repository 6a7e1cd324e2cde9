import { MessageChannel } from "node:worker_threads";
import { causeOf } from "../../puzzle/user-error.ts";
import { CannotRun, type Run, type Solver, type Submission } from "../model/solver.ts";
import { packageFile } from "../package-files.ts";
import { callOnEach, type LinkFunction } from "./link-function.ts";
import type { ModuleTask } from "./module-task.ts";

const LOAD_MS = 60_000;

function submissionOf(name: string, solver: Solver): Submission {
  return { name, language: "function", identity: () => name, open: async () => ({ solver, notes: [] }) };
}

/** Runs in the caller's thread, where nothing can stop it, so no limit applies. */
export function functionSubmission(link: LinkFunction): Submission {
  return submissionOf(link.name || "link function", {
    runtime: "function",
    run: (batch) => callOnEach(link, batch.input()),
  });
}

/** Each run gets a new worker, and so a fresh copy of the module's state. */
export function moduleSubmission(path: string, exportName: string): Submission {
  const run: Solver["run"] = async (batch, { cpuSeconds, memoryMb }) => {
    const { Tinypool } = await import("tinypool");
    const pool = new Tinypool({
      filename: packageFile("dist/harness/run/module-task.js"),
      minThreads: 1,
      maxThreads: 1,
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: memoryMb },
    });
    const { port1, port2 } = new MessageChannel();
    const stop = new AbortController();
    let timer = setTimeout(() => stop.abort(), LOAD_MS);
    let loaded = false;
    port1.once("message", () => {
      loaded = true;
      clearTimeout(timer);
      timer = setTimeout(() => stop.abort(), cpuSeconds * 1000);
    });
    const task: ModuleTask = { path, exportName, input: batch.input(), loaded: port2 };
    try {
      const reply: Run | { cannotLoad: string } = await pool.run(task, { signal: stop.signal, transferList: [port2] });
      if ("cannotLoad" in reply) throw new CannotRun(`cannot load ${path}: ${reply.cannotLoad}`);
      return reply;
    } catch (error) {
      if (error instanceof CannotRun) throw error;
      if (stop.signal.aborted && !loaded) throw new CannotRun(`${path} did not finish loading`);
      const outOfMemory = (error as NodeJS.ErrnoException).code === "ERR_WORKER_OUT_OF_MEMORY";
      if (stop.signal.aborted || outOfMemory)
        return { ending: outOfMemory ? "memory" : "timeout", output: new Uint8Array(), cpuSeconds };
      return { ending: "threw", detail: causeOf(error), output: new Uint8Array(), cpuSeconds: 0 };
    } finally {
      clearTimeout(timer);
      port1.close();
      await pool.destroy();
    }
  };
  return submissionOf(path, { runtime: "interpreted", run });
}
