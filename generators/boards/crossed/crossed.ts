// Pairwise testing: an input is a set of independent choices, and every two values meet in some input.

import { copyOf, type Input, type Puzzle, type Shape } from "../../../problems/lianliankan/puzzle/board.ts";
import { BOUNDS, LONGEST_INPUT, type Rules } from "../../../problems/lianliankan/puzzle/rules.ts";
import { textLength } from "../../../problems/lianliankan/puzzle/size.ts";
import { Random } from "../../random-source.ts";
import { draw } from "../draw.ts";
import { uniform } from "../random/uniform.ts";
import { type Choice, pairwise } from "./pairwise.ts";
import { BOARD_DIMENSIONS, type BoardChoice, blockPath, stretchedBoard } from "./stretched.ts";

/**
 * The long side under --no-large. It exceeds any likely bound on a path, and costs a cubic search an eighth of the full
 * length.
 */
const LONG = 520;

const SMALL_SHAPES: readonly Partial<Shape>[] = [{}, { rows: 100, cols: 100 }];

export function dimensionsFor(large: boolean) {
  const shape: readonly Partial<Shape>[] = large
    ? [...SMALL_SHAPES, { rows: BOUNDS.rows }, { cols: BOUNDS.cols }, { rows: BOUNDS.rows, cols: BOUNDS.cols }]
    : [...SMALL_SHAPES, { rows: LONG }, { cols: LONG }];
  const otherBoards = [
    "alone",
    "after an open board",
    "after a full board",
    "after a near copy",
    "before small boards",
    "after small boards",
  ] as const;
  return { shape, ...BOARD_DIMENSIONS, otherBoards };
}

export type InputChoice = Choice<ReturnType<typeof dimensionsFor>>;

/** Smallest first. */
export function crossedChoices(seed: string, large: boolean): InputChoice[] {
  const cells = ({ shape: { rows = 9, cols = 9 } }: InputChoice): number => rows * cols;
  return pairwise(dimensionsFor(large), new Random(seed)).sort((a, b) => cells(a) - cells(b));
}

const SMALL_BOARDS = 20;

export function crossedInput(choice: InputChoice, random: Random, rules: Rules): Input {
  const board = (changes: Partial<BoardChoice>, shape: Partial<Shape>): Puzzle[] =>
    [stretchedBoard({ ...choice, ...changes }, shape, random, rules) ?? []].flat();
  const main = board({}, choice.shape);
  if (choice.otherBoards === "alone") return main;
  if (choice.otherBoards.endsWith("small boards")) {
    const small = Array.from({ length: SMALL_BOARDS }, (_, at) => draw(uniform, random, rules, at) ?? []).flat();
    return choice.otherBoards.startsWith("before") ? [...main, ...small] : [...small, ...main];
  }
  if (choice.otherBoards === "after a near copy" && 2 * textLength(main) < LONGEST_INPUT.bytes) {
    const copy = { ...main[0], board: copyOf(main[0].board) };
    blockPath(copy, random, rules);
    return [copy, ...main];
  }
  // The earlier board covers the main one, as far as the input's length allows, so that it leaves stale marks and
  // tiles.
  const { rows, cols } = main[0].board;
  const room = Math.floor((LONGEST_INPUT.bytes - textLength(main)) / (2 * cols)) - 1;
  const density = choice.otherBoards === "after an open board" ? "empty" : "full";
  const shape = { rows: Math.min(Math.max(rows, 9), room), cols: Math.max(cols, 9) };
  return [...board({ density, blocked: false, kinds: "one", spread: "evenly", queries: 2 }, shape), ...main];
}
