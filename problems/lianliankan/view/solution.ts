import type { ChalkInstance } from "chalk";
import { oneLine } from "../../../reports/plain-text.ts";
import { Linker } from "../../../solvers/linker.ts";
import { count } from "../../../words/wording.ts";
import type { Cell, Puzzle } from "../puzzle/board.ts";
import { queriesOf } from "../puzzle/board.ts";
import { sceneAt } from "../puzzle/close-up.ts";
import type { Rules } from "../puzzle/rules.ts";
import { drawPicture } from "./drawing.ts";

function place({ row, col }: Cell): string {
  return `(${row + 1},${col + 1})`;
}

/** Each query with its answer and its path. `said` holds another solver's answers, to be shown beside the truth. */
export function* drawSolutions(
  puzzles: Iterable<Puzzle>,
  rules: Rules,
  paint: ChalkInstance,
  said?: Iterator<string, undefined>,
): Iterable<string> {
  const linker = new Linker(rules);
  for (const puzzle of puzzles) {
    linker.load(puzzle.board);
    for (const [position, [from, to]] of queriesOf(puzzle).entries()) {
      const scene = sceneAt([puzzle], position, linker.path(from, to));
      const truth = scene.path ? "YES" : "NO";
      const answer = said ? oneLine(said.next().value ?? "(nothing)") : truth;
      const turns = scene.path ? `, ${count(Math.max(0, scene.path.length - 2), "turn")}` : "";
      const title = `${paint.bold(answer)}  ${place(scene.start)} to ${place(scene.goal)}${turns}${answer === truth ? "" : `; the reference says ${truth}`}`;
      yield `${[title, ...drawPicture({ scene }, paint).map((line) => `  ${line}`.trimEnd())].join("\n")}\n\n`;
    }
  }
}
