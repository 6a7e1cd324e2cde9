import { inspect } from "node:util";
import { type Board, type Cell, cellAt, gridOf, type Input } from "../../puzzle/board.ts";
import { ByteWriter } from "../../puzzle/text/byte-writer.ts";
import { clip } from "../../puzzle/wording.ts";
import type { Ending, Run } from "../model/solver.ts";

/** Whether two tiles can be linked. `grid[row][col]` is 0 for an empty cell, and otherwise the tile's kind. */
export type LinkFunction = (grid: number[][], from: Cell, to: Cell) => boolean | PromiseLike<boolean>;

function changeIn(grid: number[][], { rows, cols, cells }: Board): string | undefined {
  if (grid.length !== rows) return `the grid had ${rows} rows and now has ${grid.length}`;
  for (let row = 0; row < rows; row++) {
    if (grid[row]?.length !== cols) return `grid[${row}] had ${cols} cells and now has ${grid[row]?.length}`;
    for (let col = 0; col < cols; col++) {
      const was = cells[row * cols + col];
      if (grid[row][col] !== was) return `grid[${row}][${col}] was ${was} and is now ${inspect(grid[row][col])}`;
    }
  }
  return undefined;
}

function describeThrown(thrown: unknown): string {
  if (!(thrown instanceof Error)) return inspect(thrown);
  const place = /^\s+at .*?([^/\\(]+:\d+):\d+\)?$/m.exec(thrown.stack ?? "")?.[1];
  return `${thrown.name}: ${thrown.message}${place ? ` at ${place}` : ""}`;
}

/** Asks a game's function every query of an input, in this thread. */
export async function callOnEach(link: LinkFunction, input: Input): Promise<Run> {
  const out = new ByteWriter(1024);
  const began = performance.now();
  const end = (ending: Ending, detail?: string): Run => ({
    ending,
    detail: detail && clip(detail, 400),
    output: out.written(),
    cpuSeconds: (performance.now() - began) / 1000,
  });
  for (const { board, starts, goals } of input) {
    const grid = gridOf(board);
    for (let at = 0; at < starts.length; at++) {
      let reply: unknown;
      try {
        reply = link(grid, cellAt(board, starts[at]), cellAt(board, goals[at]));
        if (typeof reply !== "boolean") reply = await reply;
      } catch (thrown) {
        return end("threw", describeThrown(thrown));
      }
      const change = changeIn(grid, board);
      if (change) return end("changed-grid", change);
      if (typeof reply !== "boolean")
        return end("not-boolean", `it returned ${inspect(reply, { breakLength: Number.POSITIVE_INFINITY })}`);
      out.ascii(reply ? "YES\n" : "NO\n");
    }
  }
  return end("finished");
}
