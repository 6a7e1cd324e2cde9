import type { Text } from "../../words/phrase.ts";
import { phrase } from "../../words/phrase.ts";
import type { Batch } from "../model/batch.ts";
import type { Limits } from "../model/solver.ts";
import type { Outcome } from "./outcome.ts";

/** The longest input, in bytes, that a note quotes. */
const QUOTABLE = 200;

/** A sentence that quotes the input, or gives its size. */
export function exampleOf(batch: Batch): Text {
  const text = batch.text();
  return text.length <= QUOTABLE
    ? phrase.note.oneSuchInput(Buffer.from(text).toString().trim().replaceAll("\n", " / "))
    : phrase.note.oneSuchSize(batch.problem.summarise(batch.input()));
}

/** What went wrong in a run, in a sentence. `reference` names the program that gave the expected output, if any. */
export function messageOf(outcome: Outcome, limits: Limits, reference?: Text): Text {
  const says = phrase.finding;
  const { isHeavy, problem } = outcome.batch;
  switch (outcome.run.ending) {
    case "finished":
      return outcome.ruling ?? problem.mistake(outcome, reference);
    case "timeout":
      return isHeavy ? says.tooSlow(limits.cpuSeconds) : says.hangs(limits.cpuSeconds);
    case "memory":
      return says.memory(limits.memoryMb, isHeavy);
    case "flood":
      return says.flood;
    case "crash":
      return says.crash;
    case "undefined-behaviour":
      return says.undefinedBehaviour;
    case "threw":
      return says.threw;
  }
}
