// assets/suite.json, which scripts/derive-suite.ts writes. Boards are run-length encoded, as a large one is nearly all
// of one value.

import { readPackageFile } from "../../../harness/package-files.ts";
import { filledBoard, type Input, puzzleOf, type Query, queriesOf } from "../puzzle/board.ts";

export interface DerivedCase {
  readonly name: string;
  readonly large: boolean;
  readonly input: Input;
}

interface PackedPuzzle {
  readonly rows: number;
  readonly cols: number;
  readonly runs: [kind: number, length: number][];
  readonly queries: Query[];
}

interface SuiteFile {
  readonly format: 1;
  readonly cases: { name: string; large: boolean; boards: PackedPuzzle[] }[];
}

export function writeSuite(cases: readonly DerivedCase[]): string {
  const lines = cases.map(({ name, large, input }) => {
    const boards = input.map((puzzle): PackedPuzzle => {
      const runs: PackedPuzzle["runs"] = [];
      for (const kind of puzzle.board.cells) {
        const last = runs.at(-1);
        if (last?.[0] === kind) last[1]++;
        else runs.push([kind, 1]);
      }
      return { rows: puzzle.board.rows, cols: puzzle.board.cols, runs, queries: queriesOf(puzzle) };
    });
    return JSON.stringify({ name, large, boards });
  });
  return `{"format":1,"cases":[\n${lines.join(",\n")}\n]}\n`;
}

export function readSuite(withLarge: boolean): DerivedCase[] {
  const { cases } = JSON.parse(readPackageFile("assets/suite.json")) as SuiteFile;
  return cases
    .filter(({ large }) => withLarge || !large)
    .map(({ name, large, boards }) => ({
      name,
      large,
      input: boards.map(({ rows, cols, runs, queries }) => {
        const board = filledBoard(rows, cols);
        let at = 0;
        for (const [kind, length] of runs) {
          board.cells.fill(kind, at, at + length);
          at += length;
        }
        return puzzleOf(board, queries);
      }),
    }));
}
