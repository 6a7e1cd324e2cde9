// Programs that help to judge, such as a checker. They get arguments, and answer by their exit status.

import { UserError } from "../../text/user-error.ts";
import { phrase } from "../../words/phrase.ts";
import type { Solver, Tool } from "../model/solver.ts";
import type { Generator, Session } from "../session/session.ts";

const LIMITS = { cpuSeconds: 30, memoryMb: 2048 };

export function toolOf(name: string, { call }: Solver, session: Session): Tool {
  if (!call) throw new UserError(phrase.runError.takesNoArguments(name));
  return {
    name,
    call(words, folder) {
      const { run, release } = call(words, LIMITS, folder);
      return { run: (input) => session.onCore(() => run(input)), release };
    },
  };
}

export function generatorOf({ name, call }: Tool): Generator {
  return {
    name,
    async make(seed) {
      const { run, release } = call([String(seed)]);
      const { code, words, output, cpuSeconds } = await run(new Uint8Array()).finally(release);
      if (code !== 0) throw new UserError(phrase.runError.generatorFails(name, seed, words));
      return { text: Buffer.from(output).toString(), cpuSeconds };
    },
  };
}
