// A game's function as a submission, either called in this thread or loaded from a module in a worker.

import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import type { Batch } from "../../../harness/model/batch.ts";
import { CannotRun, type Ending, type Limits, type Solver, type Submission } from "../../../harness/model/solver.ts";
import { packageFile } from "../../../harness/package-files.ts";
import { causeOf } from "../../../text/user-error.ts";
import { inEnglish } from "../../../words/phrase.ts";
import type { Input, Puzzle } from "../puzzle/board.ts";
import { bundleModule, type Importable } from "./bundle-module.ts";
import type { Convention, LinkFunction, PathFunction } from "./convention.ts";
import { callOnEach } from "./link-function.ts";
import type { ModuleMessage, ModuleTask } from "./module-task.ts";

const LOAD_MS = 60_000;
const LOADING: Limits = { cpuSeconds: 60, memoryMb: 256 };

function submissionOf(name: string, open: () => Promise<Solver>): Submission {
  return {
    name,
    language: "function",
    identity: () => name,
    open: async () => ({ solver: { ...(await open()), isCalled: true }, notes: [] }),
  };
}

/** Runs in the caller's thread, where nothing can stop it, so no limit applies. */
export function functionSubmission(link: LinkFunction | PathFunction, convention: Convention): Submission {
  return submissionOf(link.name || "link function", async () => ({
    runtime: "function",
    run: (batch: Batch<Puzzle>) => callOnEach(link, batch.input(), convention),
  }));
}

type Reply = Exclude<ModuleMessage, "loaded">;

async function inWorker(task: ModuleTask, { cpuSeconds, memoryMb }: Limits): Promise<Reply> {
  const worker = new Worker(packageFile("dist/problems/lianliankan/run/module-task.js"), {
    workerData: task,
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: memoryMb },
  });
  let timer: NodeJS.Timeout | undefined;
  const reply = await new Promise<Reply>((resolve) => {
    let loaded = false;
    const stop = (ending: Ending, detail: string | undefined, seconds = 0): void =>
      resolve(
        loaded
          ? { ending, detail, output: new Uint8Array(), cpuSeconds: seconds }
          : { cannotLoad: detail ?? "it did not finish loading" },
      );
    timer = setTimeout(() => stop("timeout", undefined), LOAD_MS);
    worker.on("message", (message: ModuleMessage) => {
      if (message !== "loaded") return resolve(message);
      loaded = true;
      clearTimeout(timer);
      timer = setTimeout(() => stop("timeout", undefined, cpuSeconds), cpuSeconds * 1000);
    });
    worker.on("error", (error: NodeJS.ErrnoException) =>
      error?.code === "ERR_WORKER_OUT_OF_MEMORY"
        ? stop("memory", undefined, cpuSeconds)
        : stop("threw", inEnglish(causeOf(error))),
    );
    worker.on("exit", (code) => stop("threw", `it called process.exit(${code})`));
  });
  clearTimeout(timer);
  await worker.terminate();
  return reply;
}

/** Each run gets a new worker, and so a fresh copy of the module's state. What Node cannot load as it is, is bundled. */
export function moduleSubmission(path: string, exportName: string, convention: Convention): Submission {
  const cannotLoad = (cause: string): CannotRun => new CannotRun(`cannot load ${path}: ${cause}`);
  const ask = (module: Importable, input: Input, limits: Limits): Promise<Reply> =>
    inWorker({ url: module.url(), exportName, convention, input }, limits);
  return submissionOf(path, async () => {
    let module: Importable = { url: () => pathToFileURL(path).href, cleanUp() {} };
    if ("cannotImport" in (await ask(module, [], LOADING)))
      module = await bundleModule(path).catch((error) => Promise.reject(cannotLoad(inEnglish(causeOf(error)))));
    return {
      runtime: "interpreted",
      startsSlowly: true,
      async run(batch: Batch<Puzzle>, limits) {
        const reply = await ask(module, batch.input(), limits);
        if ("ending" in reply) return reply;
        throw cannotLoad("cannotImport" in reply ? reply.cannotImport : reply.cannotLoad);
      },
      release: async () => module.cleanUp(),
    };
  });
}
