import { oneLine } from "../../../reports/plain-text.ts";
import type { Style } from "../../../reports/terminal/layout.ts";
import { Linker } from "../../../solvers/linker.ts";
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
  { words, paint }: Style,
  said?: Iterator<string, undefined>,
): Iterable<string> {
  const linker = new Linker(rules);
  for (const puzzle of puzzles) {
    linker.load(puzzle.board);
    for (const [position, [from, to]] of queriesOf(puzzle).entries()) {
      const scene = sceneAt([puzzle], position, linker.path(from, to));
      const truth = scene.path ? "YES" : "NO";
      const answer = said ? oneLine(said.next().value ?? words.solution.noAnswer) : truth;
      const turns = scene.path ? Math.max(0, scene.path.length - 2) : null;
      const query = words.solution.query(place(scene.start), place(scene.goal), turns);
      const title = `${paint.bold(answer)}  ${answer === truth ? query : words.solution.differs(query, truth)}`;
      yield `${[title, ...drawPicture({ scene }, paint).map((line) => `  ${line}`.trimEnd())].join("\n")}\n\n`;
    }
  }
}
