// This thread is idle while a program compiles, so the search's first inputs are made meanwhile.

import { setTimeout } from "node:timers/promises";
import type { Effort } from "../model/settings.ts";
import type { Submission } from "../model/solver.ts";
import type { Session } from "../session/session.ts";

/** Lets a build go on to its next step between two precomputations. */
const PAUSE_MS = 10;

/** Wraps a submission so that the problem's `precomputations` are done during its build. */
export function withPrecomputation(submission: Submission, session: Session, effort: Effort): Submission {
  const open: Submission["open"] = async () => {
    const opening = submission.open();
    const isOver = Promise.allSettled([opening]);
    for (const chore of session.problem.precomputations?.(session, effort) ?? []) {
      if (await Promise.race([isOver, setTimeout(PAUSE_MS)])) break;
      await chore();
    }
    return opening;
  };
  return { ...submission, open };
}
