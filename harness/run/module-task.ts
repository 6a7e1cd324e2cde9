// Runs in a worker of its own, which is ended if the function never returns.
import { pathToFileURL } from "node:url";
import type { MessagePort } from "node:worker_threads";
import type { Input } from "../../puzzle/board.ts";
import { causeOf } from "../../puzzle/user-error.ts";
import type { Run } from "../model/solver.ts";
import { callOnEach, type LinkFunction } from "./link-function.ts";

export interface ModuleTask {
  readonly path: string;
  readonly exportName: string;
  readonly input: Input;
  /** Told when the module is loaded, as loading is not charged. */
  readonly loaded: MessagePort;
}

export default async function run({
  path,
  exportName,
  input,
  loaded,
}: ModuleTask): Promise<Run | { cannotLoad: string }> {
  let exported: Record<string, unknown>;
  try {
    exported = await import(pathToFileURL(path).href);
  } catch (error) {
    return { cannotLoad: causeOf(error) };
  }
  const link = exported[exportName];
  if (typeof link !== "function") {
    return {
      cannotLoad: `its export "${exportName}" is not a function (it exports: ${Object.keys(exported).join(", ") || "nothing"})`,
    };
  }
  loaded.postMessage(true);
  // A promise that never settles must not look like an idle thread.
  const keepAlive = setInterval(() => {}, 1000);
  return callOnEach(link as LinkFunction, input).finally(() => clearInterval(keepAlive));
}
