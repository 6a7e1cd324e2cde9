import { closest } from "fastest-levenshtein";
import { draw } from "../../generators/boards/draw.ts";
import { findGenerator, GENERATORS } from "../../generators/boards/registry.ts";
import { Random } from "../../generators/random-source.ts";
import { CLOSING_LINE, writeBytes } from "../../problems/lianliankan/puzzle/text/write.ts";
import { UserError } from "../../text/user-error.ts";
import { phrase } from "../../words/phrase.ts";
import { EXIT } from "../exit-status.ts";
import type { Options } from "../options.ts";
import { problemPathOf } from "../options.ts";
import { withDeclaredProblem } from "../problem.ts";
import { rulesFrom } from "../rules.ts";
import { settingsOf } from "../settings.ts";
import { print } from "../streams.ts";

const { usage } = phrase;

interface GenerateOptions extends Omit<Options, "rows" | "cols"> {
  large?: boolean;
  boards?: number;
  rows?: number;
  cols?: number;
}

/** How many draws in a row may be refused before `generate` gives up. */
const MOST_MISSES = 20;

async function generateBoards(options: GenerateOptions): Promise<void> {
  if (options.large) throw new UserError(usage.largeOfPuzzle);
  if (options.validator) throw new UserError(usage.needsProblem("--validator"));
  const { generator: name = "random", boards = 1, rows, cols, ...others } = options;
  const [{ seed }, rules] = [settingsOf(others), rulesFrom(others)];
  const generator = findGenerator(name);
  const names = GENERATORS.map((known) => known.name);
  if (!generator) throw new UserError(usage.noGenerator(name, closest(name, names)));
  const random = new Random(seed, name);
  for (let made = 0, misses = 0, index = 0; made < boards; index++) {
    const puzzle = draw(generator, random, rules, index, { rows, cols });
    misses = puzzle ? 0 : misses + 1;
    if (misses === MOST_MISSES) {
      const [height, width] = [rows, cols].map((side) => (side === undefined ? usage.anySide : String(side)));
      const shape = rows === undefined && cols === undefined ? "" : usage.shape(height, width);
      throw new UserError(
        usage.cannotDraw(name, shape, rows === 1 && cols === 1 ? usage.oneCell : usage.patternMisfit),
      );
    }
    if (!puzzle) continue;
    await print(writeBytes([puzzle]).subarray(0, -CLOSING_LINE.length));
    made++;
  }
  await print(CLOSING_LINE);
}

async function generateDeclared(path: string, options: Options, large: boolean): Promise<Uint8Array | string> {
  const [{ inSession }, { openJury }] = await Promise.all([import("../open-session.ts"), import("../jury.ts")]);
  return withDeclaredProblem(path, options, (chosen) =>
    inSession(chosen, options, undefined, async (session) => {
      const { problem, programs } = chosen;
      const isOwn = options.generator !== undefined || !problem.makesInputs;
      await openJury(session, {
        ...chosen,
        programs: { validator: programs.validator, generator: isOwn ? programs.generator : [] },
      });
      const [{ seed }, [generator]] = [session.settings, session.generators];
      if (isOwn && !generator) throw new UserError(usage.nothingMakesInputs(path));
      for (let tries = 0; ; tries++) {
        const text = generator
          ? Buffer.from((await generator.make(seed)).text)
          : problem.print(problem.source.any(tries === 0 ? seed : `${seed}/${tries}`, large));
        const rejection = await session.validator?.rejection(text);
        if (!rejection) return text;
        if (generator || tries + 1 === MOST_MISSES)
          throw new UserError(usage.refusesMade(rejection.name, rejection.words));
      }
    }),
  );
}

export async function run(_words: string[], options: GenerateOptions): Promise<number> {
  const common = options as Options;
  const path = problemPathOf(common);
  if (path === undefined) await generateBoards(options);
  else await print(await generateDeclared(path, common, options.large === true));
  return EXIT.clean;
}
