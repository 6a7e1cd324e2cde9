// The user's validators, which say whether an input is valid.

import { UserError } from "../../text/user-error.ts";
import { phrase, type Text } from "../../words/phrase.ts";
import type { Batch } from "../model/batch.ts";
import { batchOf } from "../model/batch.ts";
import type { Call, Reply, Tool } from "../model/solver.ts";
import type { Rejection, Session, Validator } from "../session/session.ts";
import { exampleOf } from "./message.ts";

/** The ICPC's validators accept with 42, and all others with 0. */
const ACCEPTING = [0, 42];

interface Convention {
  readonly codes: readonly number[];
  /** On Windows, testlib wants each line to end in CRLF. */
  readonly wantsCrlf: boolean;
}

class ValidatorProgram {
  private convention: Convention = { codes: ACCEPTING, wantsCrlf: false };
  private readonly call: Call;

  constructor(readonly tool: Tool) {
    this.call = tool.call([]);
  }

  async judge(text: Uint8Array): Promise<Reply & { isValid: boolean }> {
    const reply = await this.reply(text, this.convention);
    return { ...reply, isValid: this.convention.codes.some((accepting) => accepting === reply.code) };
  }

  /**
   * Detects the convention from a valid input. Returns the message of a validator that refuses it under every
   * convention.
   */
  async calibrate(text: Uint8Array): Promise<Text | undefined> {
    let first: Reply | undefined;
    for (const wantsCrlf of [false, true]) {
      const reply = await this.reply(text, { codes: ACCEPTING, wantsCrlf });
      first ??= reply;
      if (reply.code === undefined || !ACCEPTING.includes(reply.code)) continue;
      this.convention = { codes: [reply.code], wantsCrlf };
      return undefined;
    }
    return first?.words;
  }

  release(): Promise<void> {
    return this.call.release();
  }

  private reply(text: Uint8Array, { wantsCrlf }: Convention): Promise<Reply> {
    return this.call.run(wantsCrlf ? Buffer.from(Buffer.from(text).toString().replaceAll("\n", "\r\n")) : text);
  }
}

/** Throws if a validator refuses the smallest sample, as it would then refuse everything. */
export async function openValidator<Case>(session: Session<Case>, tools: readonly Tool[]): Promise<Validator<Case>> {
  const { problem } = session;
  const all = tools.map((tool) => new ValidatorProgram(tool));
  const [sample] = problem.samples.toSorted((a, b) => problem.compare(a.input, b.input));
  const release = async (): Promise<void> => void (await Promise.all(all.map((one) => one.release())));
  for (const one of sample ? all : []) {
    const words = await one.calibrate(batchOf(problem, sample.input).text());
    if (words === undefined) continue;
    await release();
    throw new UserError(phrase.judgeError.validatorRefuses(one.tool.name, sample.name, words));
  }
  const judge = async (text: Uint8Array): Promise<{ rejection?: Rejection; seconds: number }> => {
    let seconds = 0;
    for (const one of all) {
      const { isValid, words, cpuSeconds } = await one.judge(text);
      seconds += cpuSeconds;
      if (!isValid) return { rejection: { name: one.tool.name, words }, seconds };
    }
    return { seconds };
  };
  const known = new WeakMap<Batch<Case>, boolean>();
  return {
    release,
    rejection: async (text) => (await judge(text)).rejection,
    async ask(batch) {
      if (known.has(batch)) return { isValid: known.get(batch) === true, seconds: 0 };
      const { rejection, seconds } = await judge(batch.text());
      known.set(batch, !rejection);
      if (rejection && batch.cases === 1)
        session.noteOnce("validator", () =>
          phrase.report.sentences([phrase.note.refused(rejection.name, rejection.words), exampleOf(batch)]),
        );
      return { isValid: !rejection, seconds };
    },
  };
}
