// Where a solver went wrong on one of the fixed tests, and an input on which it did so.

import { gzipSync } from "node:zlib";
import { clip } from "../../words/wording.ts";
import type { Judge } from "../judge/judge.ts";
import type { Judgement } from "../judge/judgement.ts";
import { messageOf } from "../judge/message.ts";
import { type Outcome, tokensOf } from "../judge/outcome.ts";
import type { Batch } from "../model/batch.ts";
import { COST } from "../model/input.ts";
import type { FailedQuery, FailingRun } from "../model/report.ts";
import { LONGEST_TOKEN } from "../search/finding.ts";
import { isolate } from "../shrink/triage.ts";

type Failed = Extract<Judgement, { status: "failed" }>;

/** The most bytes of an input that is stored as text, and of one that is stored compressed. */
const LONGEST = { text: 1000, gzip: 300_000 };
const SHOWN_TOKENS = 8;

type StoredInput = Pick<FailingRun, "queries" | "input" | "gzip">;

/** Many programs of a class fail the same large test. */
const storedInputs = new WeakMap<Batch, StoredInput>();

function storedInput(batch: Batch): StoredInput {
  const known = storedInputs.get(batch) ?? encodeInput(batch);
  storedInputs.set(batch, known);
  return known;
}

function encodeInput(batch: Batch): StoredInput {
  const [{ queries }, text] = [batch, batch.text()];
  if (text.length <= LONGEST.text) return { queries, input: Buffer.from(text).toString() };
  try {
    return { queries, gzip: gzipSync(text, { maxOutputLength: LONGEST.gzip }).toString("base64") };
  } catch (error) {
    if (error instanceof RangeError) return { queries };
    throw error;
  }
}

/**
 * The judge has already split a run with trouble as far as it goes. The output may be cut short, so it cannot identify
 * a query.
 */
function troubledRun({ batch }: Outcome, tokens: readonly string[]): FailingRun {
  const shown = tokens.slice(0, SHOWN_TOKENS).map((token) => clip(token, LONGEST_TOKEN));
  const output = [...shown, ...(tokens.length > SHOWN_TOKENS ? ["…"] : [])].join(" ");
  return { ...storedInput(batch), focus: batch.queries === 1 ? 0 : undefined, output };
}

async function wrongRun(judge: Judge, failure: Outcome): Promise<FailingRun> {
  const [{ batch }, [focus]] = [failure, failure.wrong];
  const [{ problem }, input] = [judge, batch.input()];
  const [index] = problem.split.locate(input, focus);
  // A large case is slow to run again, and would be no smaller with one query.
  if (batch.queries === 1 || problem.size([input[index]]).cost > COST.large) return { ...storedInput(batch), focus };
  const least = await isolate(judge, failure, focus, () => true);
  const last = least.batch.queries - 1;
  // A page stores the whole test once for all the solvers, so the whole is better than a long part for each solver.
  const isSmall = least.batch.cases <= 2 || least.batch.text().length <= LONGEST.text;
  if (least === failure || !isSmall || !least.wrong.includes(last))
    return { ...storedInput(batch), focus, failsAlone: false };
  return { ...storedInput(least.batch), focus: last, failsAlone: last === 0 };
}

/** A test may have been run in parts, and its query is numbered as in the whole. */
export async function firstFailure(judge: Judge, whole: Batch, judgement: Failed): Promise<FailedQuery> {
  const { parts, rest, failures } = judgement;
  const [{ problem, limits, session }, [failure]] = [judge, failures];
  // A part with trouble can include the clean parts before it, so its position is counted from the end.
  const before = failure.trouble
    ? whole.queries - problem.size(rest).queries - failure.batch.queries
    : parts.slice(0, parts.indexOf(failure)).reduce((sum, { batch }) => sum + batch.queries, 0);
  const { position, actual, ...pinpointed } = problem.pinpoint(failure);
  const [board, query] = problem.split.locate(whole.input(), before + position);
  return {
    board,
    query,
    message: messageOf(failure, limits, session.reference?.name),
    detail: failure.run.detail,
    ...pinpointed,
    actual: actual && clip(actual, LONGEST_TOKEN),
    run: failure.trouble ? troubledRun(failure, tokensOf(failure.run)) : await wrongRun(judge, failure),
  };
}
