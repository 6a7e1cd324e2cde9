// Runs in a worker of its own, which is ended if the function never returns.

import { parentPort, workerData } from "node:worker_threads";
import type { Run } from "../../../harness/model/solver.ts";
import { causeOf } from "../../../text/user-error.ts";
import { inEnglish } from "../../../words/phrase.ts";
import type { Input } from "../puzzle/board.ts";
import type { Convention, LinkFunction } from "./convention.ts";
import { callOnEach } from "./link-function.ts";

export interface ModuleTask {
  readonly url: string;
  readonly exportName: string;
  readonly convention: Convention;
  readonly input: Input;
}

/** The time limit starts at "loaded". Of the two errors, only `cannotImport` may be cured by bundling. */
export type ModuleMessage = "loaded" | Run | { cannotImport: string } | { cannotLoad: string };

const post = (message: ModuleMessage): void => parentPort?.postMessage(message);

async function run({ url, exportName, convention, input }: ModuleTask): Promise<ModuleMessage> {
  let exported: Record<string, unknown>;
  try {
    exported = await import(url);
  } catch (error) {
    return { cannotImport: inEnglish(causeOf(error)) };
  }
  const link = exported[exportName];
  if (typeof link !== "function") {
    const names = Object.keys(exported).join(", ") || "nothing";
    return { cannotLoad: `its export "${exportName}" is not a function (it exports: ${names})` };
  }
  post("loaded");
  return callOnEach(link as LinkFunction, input, convention);
}

process.setSourceMapsEnabled(true);
// A promise that never settles must not look like an idle thread.
setInterval(() => {}, 1000);
post(await run(workerData));
