import { EXIT } from "./exit-status.ts";

/** npm passes Ctrl-C on, so one key press can arrive twice. */
const ECHO_MS = 1000;

/** Aborts on Ctrl-C, so that what was found can still be printed. A second press ends at once. */
export function interruptionSignal(): AbortSignal {
  const controller = new AbortController();
  let firstAt = 0;
  const stop = (): void => {
    if (controller.signal.aborted && performance.now() - firstAt > ECHO_MS) process.exit(EXIT.interrupted);
    firstAt ||= performance.now();
    controller.abort();
  };
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, stop);
  return controller.signal;
}
