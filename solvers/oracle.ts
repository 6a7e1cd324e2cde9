import type { Board } from "../problems/lianliankan/puzzle/board.ts";
import { phrase } from "../words/phrase.ts";
import type { BuiltIn, Setup } from "./built-in.ts";

const ROW_STEP = [-1, 0, 1, 0];
const COL_STEP = [0, 1, 0, -1];

/** The rules, word for word, over (cell, direction) states. It shares no logic with the reference. */
function linked({ rows, cols, cells }: Board, start: number, goal: number, { rules, meter }: Setup): boolean {
  if (cells[start] === 0 || cells[start] !== cells[goal]) return false;
  if (start === goal) return rules.sameCell === "yes";

  const margin = rules.border ? 1 : 0;
  const visited = new Uint8Array((rows + 2) * (cols + 2) * 4);
  // Flat triples of row, column and direction: all the states reached with `turns` turns.
  let states: number[] = [];
  for (let direction = 0; direction < 4; direction++) states.push(Math.floor(start / cols), start % cols, direction);
  for (let turns = 0; turns <= rules.turns; turns++) {
    const afterTurning: number[] = [];
    for (let at = 0; at < states.length; at += 3) {
      meter.step();
      const direction = states[at + 2];
      const row = states[at] + ROW_STEP[direction];
      const col = states[at + 1] + COL_STEP[direction];
      if (row < -margin || row >= rows + margin || col < -margin || col >= cols + margin) continue;
      const onBoard = row >= 0 && row < rows && col >= 0 && col < cols;
      if (onBoard && row * cols + col === goal) return true;
      if (onBoard && cells[row * cols + col] !== 0) continue;
      const state = ((row + 1) * (cols + 2) + col + 1) * 4 + direction;
      if (visited[state]) continue;
      visited[state] = 1;
      states.push(row, col, direction);
      if (turns < rules.turns) afterTurning.push(row, col, (direction + 1) % 4, row, col, (direction + 3) % 4);
    }
    states = afterTurning;
  }
  return false;
}

export const oracle: BuiltIn = {
  name: "oracle",
  summary: phrase.builtIn.oracle,
  start: (setup) => (board) => (start, goal) => linked(board, start, goal, setup),
};
