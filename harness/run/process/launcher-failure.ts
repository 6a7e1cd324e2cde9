// Puts the launcher's report of a failed step into words. assets/launcher/shared.h describes the line.
import { constants } from "node:os";
import { type Phrase, phrase, type Text } from "../../../words/phrase.ts";

const FAILURE = /^linkdiff-failure (\w+) (\d+) ?(.*)/m;

interface Failure {
  readonly step: string;
  readonly cause: Text;
}

function failureIn(stderr: string): Failure | undefined {
  const [, step, code, message] = FAILURE.exec(stderr) ?? [];
  if (!step) return undefined;
  if (!message) return { step, cause: phrase.runError.windowsError(code) };
  return { step, cause: Number(code) === constants.errno.EFBIG ? phrase.errno.EFBIG : message };
}

/** Why the launcher gave up, going by its own standard error. */
export function launcherFailure(stderr: string, scratchParent: string): Phrase | undefined {
  const failure = failureIn(stderr);
  if (failure?.step === "makeFolder") return phrase.runError.cannotMakeFolder(scratchParent, failure.cause);
  return failure && phrase.runError.launcherFailed(failure.step, failure.cause);
}

/** Why the program could not be started, going by the standard error of its run. */
export function startFailure(stderr: string, program: string): Phrase | undefined {
  const failure = failureIn(stderr);
  return failure?.step === "startProgram" ? phrase.runError.cannotStart(program, failure.cause) : undefined;
}
