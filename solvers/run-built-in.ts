import { countCells, countQueries, type Input } from "../problems/lianliankan/puzzle/board.ts";
import type { Rules } from "../problems/lianliankan/puzzle/rules.ts";
import { ByteWriter } from "../problems/lianliankan/puzzle/text/byte-writer.ts";
import type { Text } from "../words/phrase.ts";
import { type BuiltIn, Crash } from "./built-in.ts";
import { Meter, OutOfMemory, OutOfSteps } from "./meter.ts";
import type { Tracer } from "./search/tracer.ts";

/** The rate at which a built-in's steps count as time: about that of a compiled search. */
const STEPS_PER_SECOND = 50_000_000;
const MB = 2 ** 20;

export type Runnable = Pick<BuiltIn, "start" | "remembers">;

interface End {
  readonly ending: "finished" | "timeout" | "memory" | "crash";
  readonly detail?: Text;
}

function endingOf(error: unknown): End {
  if (error instanceof OutOfSteps) return { ending: "timeout" };
  if (error instanceof OutOfMemory) return { ending: "memory" };
  if (error instanceof Crash) return { ending: "crash", detail: error.detail };
  throw error;
}

/** Runs a built-in on a whole input in this thread, as if it were a program. */
export function runBuiltIn(
  builtIn: Runnable,
  input: Input,
  rules: Rules,
  limits: { cpuSeconds: number; memoryMb: number },
  tracer?: Tracer,
): End & { output: Uint8Array; cpuSeconds: number; peakMb: number } {
  const meter = new Meter(limits.cpuSeconds * STEPS_PER_SECOND, limits.memoryMb * MB);
  meter.steps = countCells(input);
  const out = new ByteWriter(4 * countQueries(input));
  let end: End = { ending: "finished" };
  try {
    const program = builtIn.start({ rules, meter, tracer });
    for (const { board, starts, goals } of input) {
      const ask = program(board);
      for (let at = 0; at < starts.length; ) {
        let times = 1;
        while (
          !builtIn.remembers &&
          at + times < starts.length &&
          starts[at + times] === starts[at] &&
          goals[at + times] === goals[at]
        )
          times++;
        meter.weight = times;
        const reply = ask(starts[at], goals[at]);
        for (; times > 0; times--, at++) out.ascii(reply === true ? "YES\n" : reply === false ? "NO\n" : reply);
      }
    }
  } catch (error) {
    end = endingOf(error);
  }
  return { ...end, output: out.written(), cpuSeconds: meter.steps / STEPS_PER_SECOND, peakMb: meter.peakBytes / MB };
}
