import { Arbitrary, type Random as FastCheckRandom, Stream, stream, Value } from "fast-check";
import { draw } from "../generators/boards/draw.ts";
import type { Generator as PuzzleGenerator } from "../generators/boards/generator.ts";
import { findGenerator, GENERATORS } from "../generators/boards/registry.ts";
import { SMALL_MIX } from "../generators/boards/small-mix.ts";
import { Random } from "../generators/random-source.ts";
import type { Input } from "../problems/lianliankan/puzzle/board.ts";
import { isSmall, type Rules } from "../problems/lianliankan/puzzle/rules.ts";
import { sliceQueries } from "../problems/lianliankan/puzzle/select.ts";
import { compareSize } from "../problems/lianliankan/puzzle/size.ts";
import { stepsDown, withOneSlid } from "../problems/lianliankan/shrink/board-passes.ts";
import { fairAndNew } from "../problems/lianliankan/shrink/candidates.ts";
import { passesFor } from "../problems/lianliankan/shrink/passes.ts";
import { type ArbitraryOptions, boundedRulesOf } from "./options.ts";
import { type Puzzle, pack, unpack } from "./plain.ts";

const TRIES = 50;

function* candidates(input: Input, rules: Rules): Generator<Input> {
  for (const pass of passesFor(() => input, rules)) yield* pass(input);
  // fast-check takes only smaller values, so a sideways move goes together with a step down.
  if (!isSmall(input[0].board.cells.length, rules)) return;
  for (const slid of withOneSlid(input[0])) yield* stepsDown(slid, rules).map((puzzle) => [puzzle]);
}

class PuzzleArbitrary extends Arbitrary<Puzzle> {
  constructor(
    private readonly generators: readonly PuzzleGenerator[],
    private readonly rules: Rules,
    private readonly options: ArbitraryOptions,
  ) {
    super();
  }

  generate(source: FastCheckRandom): Value<Puzzle> {
    const random = new Random(source.nextInt(0, 2 ** 31 - 1));
    for (let tries = 0; tries < TRIES; tries++) {
      const puzzle = draw(random.pick(this.generators), random, this.rules, random.below(10_000));
      if (puzzle) return this.handOut(this.holdsAsAWhole(puzzle) ? puzzle : sliceQueries(puzzle, 0, 1));
    }
    throw new RangeError(`${this.generators[0].name} cannot make a board under these rules`);
  }

  canShrinkWithoutContext(value: unknown): value is Puzzle {
    try {
      return fairAndNew(this.rules)([pack(value as Puzzle, this.options.padded)]);
    } catch {
      return false;
    }
  }

  /** The context is our own copy, which a property that changes its grid cannot spoil. */
  shrink(value: Puzzle, context: unknown): Stream<Value<Puzzle>> {
    if (context === undefined && !this.canShrinkWithoutContext(value)) return Stream.nil();
    const input = [(context as Input[number] | undefined) ?? pack(value, this.options.padded)];
    const isNew = fairAndNew(this.rules);
    return stream(candidates(input, this.rules))
      .filter((candidate) => candidate.length === 1 && compareSize(candidate, input) < 0 && isNew(candidate))
      .filter(([puzzle]) => this.holdsAsAWhole(puzzle))
      .map(([puzzle]) => this.handOut(puzzle));
  }

  /** Generation tests `where` on one query at a time, but a property gets the puzzle with all its queries. */
  private holdsAsAWhole(puzzle: Input[number]): boolean {
    const { where, padded } = this.options;
    return !where || where(unpack(puzzle, padded));
  }

  private handOut(puzzle: Input[number]): Value<Puzzle> {
    return new Value(unpack(puzzle, this.options.padded), puzzle);
  }
}

/** Valid puzzles for fast-check, which shrink by rows, columns, tiles, queries and kinds. */
export function puzzleArbitrary(options: ArbitraryOptions = {}): Arbitrary<Puzzle> {
  const rules = boundedRulesOf(options);
  if (options.generator === undefined)
    return new PuzzleArbitrary(
      SMALL_MIX.flatMap(([generator, share]) => new Array(Math.ceil(share / 5)).fill(generator)),
      rules,
      options,
    );
  const generator = findGenerator(options.generator);
  if (!generator)
    throw new RangeError(
      `there is no generator "${options.generator}": choose from ${GENERATORS.map(({ name }) => name).join(", ")}`,
    );
  return new PuzzleArbitrary([generator], rules, options);
}
