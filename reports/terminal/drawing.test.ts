import { Chalk } from "chalk";
import { expect, test } from "vitest";
import { sketch } from "../../puzzle/sketch.ts";
import { drawScene } from "./drawing.ts";

const draw = (rows, ...corners) => {
  const path = corners.map(([row, col]) => ({ row, col }));
  return drawScene({ board: sketch(rows).board, start: path[0], goal: path.at(-1), path }, new Chalk({ level: 0 })).map(
    (line) => line.trimEnd(),
  );
};

test("a path is drawn between its bracketed ends", () => {
  expect(draw("1 0 2 1 / 0 0 0 0", [0, 0], [1, 0], [1, 3], [0, 3])).toEqual([
    "   1  2  3  4",
    "1 [1] ·  2 [1]",
    "2  └────────┘",
  ]);
});

test("a path around the outside gets room of its own", () => {
  expect(draw("1 2 1", [0, 0], [-1, 0], [-1, 2], [0, 2])).toEqual(["   1  2  3", "   ┌─────┐", "1 [1] 2 [1]"]);
});
