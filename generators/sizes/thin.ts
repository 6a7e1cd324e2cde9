import { BOUNDS } from "../../puzzle/rules.ts";
import type { Generator, Shape } from "../generator.ts";
import { farCorner } from "../parts/far-corner.ts";

const LENGTHS = [10, 16, 32, 64, 100, 128, 256, 512, 1000].flatMap((length) => [length - 1, length, length + 1]);

const SHAPES: readonly Shape[] = LENGTHS.flatMap((length) =>
  [1, 3].flatMap((width) => [
    { rows: length, cols: width },
    { rows: width, cols: length },
  ]),
).filter(({ rows, cols }) => rows <= BOUNDS.rows && cols <= BOUNDS.cols);

export const THIN_BOARDS: number = SHAPES.length;

export const thin: Generator = {
  name: "thin",
  summary: "In turn, long thin boards on both sides of each power of two and ten, with the action in the far corner.",
  shape: (_random, index) => SHAPES[index % THIN_BOARDS],
  make: (_random, shape, rules) => farCorner(shape, rules),
};
