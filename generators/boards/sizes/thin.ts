import { puzzleOf, queriesOf, type Shape } from "../../../problems/lianliankan/puzzle/board.ts";
import { BOUNDS } from "../../../problems/lianliankan/puzzle/rules.ts";
import { phrase } from "../../../words/phrase.ts";
import type { Generator } from "../generator.ts";
import { farCorner } from "../parts/far-corner.ts";

const LENGTHS = [10, 16, 32, 64, 100, 128, 256, 512, 1000].flatMap((length) => [length - 1, length, length + 1]);

const SHAPES: readonly Shape[] = LENGTHS.flatMap((length) =>
  [1, 3].flatMap((width) => [
    { rows: length, cols: width },
    { rows: width, cols: length },
  ]),
).filter(({ rows, cols }) => rows <= BOUNDS.rows && cols <= BOUNDS.cols);

const CHEAP_LENGTH = 129;
const WALKED_LENGTH = 513;

export const THIN_BOARDS: number = SHAPES.length;

export const thin: Generator = {
  name: "thin",
  summary: phrase.builtIn.thin,
  shape: (_random, index) => SHAPES[index % THIN_BOARDS],
  make(_random, shape, rules) {
    const puzzle = farCorner(shape, rules);
    const length = Math.max(shape.rows, shape.cols);
    if (!puzzle || length <= CHEAP_LENGTH || Math.min(shape.rows, shape.cols) === 1) return puzzle;
    // A search that may turn back takes seconds on a long corridor, so that query is asked at one length, one way.
    const [along, , blocked, , ...nearby] = queriesOf(puzzle);
    return puzzleOf(puzzle.board, [...(length === WALKED_LENGTH ? [along] : []), blocked, ...nearby]);
  },
};
