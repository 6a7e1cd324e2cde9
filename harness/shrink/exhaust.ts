// Proves a failure minimal by running every smaller input.

import type { Text } from "../../words/phrase.ts";
import { inOrder } from "../judge/in-order.ts";
import type { Judge } from "../judge/judge.ts";
import { suspectsIn } from "../judge/judgement.ts";
import type { Outcome } from "../judge/outcome.ts";
import { plainSignature, wrongBySignature } from "../judge/signature.ts";
import { patienceFor } from "../judge/timeouts.ts";
import type { Work } from "../model/batch.ts";

/** All the single queries that are smaller than a failure. */
export interface Enumeration<Case> {
  /** Smallest first. */
  readonly batches: Iterable<Work<Case>>;
  /** Describes the inputs smaller than `found`. `onlyItsSort` is set if some of them fail in another way. */
  scope(found: Outcome<Case>, onlyItsSort: boolean): Text;
}

/** A failure, and a description of the smaller inputs that passed. */
export interface Proved<Case> {
  readonly best: Outcome<Case>;
  readonly scope: Text;
}

interface Proof<Case> extends Proved<Case> {
  /** The smallest failure of all, if it has another signature. It may yet turn out to be the same fault. */
  readonly other?: Proved<Case>;
}

/** Tries everything smaller than a single failing query. Undefined if that is over budget or cannot be completed. */
export async function exhaust<Case>(
  judge: Judge<Case>,
  best: Outcome<Case>,
  budget: number,
): Promise<Proof<Case> | undefined> {
  const { problem, session } = judge;
  const smaller = problem.enumerate?.(judge, best, budget);
  if (!smaller) return undefined;
  const [signature, patience] = [plainSignature(best), patienceFor(best)];
  let other: Proved<Case> | undefined;
  const proof = (found: Outcome<Case>): Proof<Case> => ({
    best: found,
    scope: smaller.scope(found, other !== undefined),
    other,
  });
  const judgements = inOrder(smaller.batches, session.settings.jobs, async (make) =>
    judge.decide(await make(), patience),
  );
  for await (const judgement of judgements) {
    if (judgement.status === "unchecked") return undefined;
    for (const piece of suspectsIn(judgement)) {
      if (piece.trouble)
        return piece.batch.queries === 1 && piece.trouble === signature && !other ? proof(piece) : undefined;
      for (const [found, [position]] of wrongBySignature(piece)) {
        if (found !== signature && other) continue;
        const [alone] = suspectsIn(
          await judge.decide(problem.split.queryAlone(piece.batch.input(), position), patience),
        );
        if (!alone || plainSignature(alone) !== found) return undefined;
        if (found === signature) return proof(alone);
        // If smaller inputs get wrong answers, a crash cannot be claimed to be minimal.
        if (best.trouble) return undefined;
        other = { best: alone, scope: smaller.scope(alone, false) };
      }
    }
    if (judgement.rest.length > 0) return undefined;
  }
  return proof(best);
}
