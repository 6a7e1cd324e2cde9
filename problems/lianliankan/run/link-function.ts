// Calls a game's function, and records its replies as if a program had printed them.
import { inspect, types } from "node:util";
import { type Ending, placeIn } from "../../../harness/model/solver.ts";
import { clip } from "../../../words/wording.ts";
import type { CalledRun, ReturnedPath } from "../answers.ts";
import {
  type Board,
  type Cell,
  cellAt,
  gridOf,
  holdsPair,
  type Input,
  type Query,
  queriesOf,
  ringed,
  shifted,
} from "../puzzle/board.ts";
import { type BadPath, checkPath } from "../puzzle/path.ts";
import { ByteWriter } from "../puzzle/text/byte-writer.ts";
import type { Convention, LinkFunction, PathFunction } from "./convention.ts";

const LONGEST_DETAIL = 400;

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
  if (!types.isNativeError(thrown)) return inspect(thrown);
  const place = /^\s+at .*?([^/\\(]+:\d+):\d+\)?$/m.exec(thrown.stack ?? "")?.[1];
  return `${thrown.name}: ${thrown.message}${place ? ` at ${place}` : ""}`;
}

function describeReply(reply: unknown): string {
  return clip(
    `it returned ${inspect(reply, { breakLength: Number.POSITIVE_INFINITY, compact: true })}`,
    LONGEST_DETAIL,
  );
}

function isCell(value: unknown): value is Cell {
  const { row, col } = Object(value);
  return Number.isInteger(row) && Number.isInteger(col);
}

function readPath(
  reply: unknown,
  board: Board,
  query: Query,
  convention: Convention,
): { linked: boolean; bad?: BadPath } {
  const list = reply === null || reply === undefined || reply === false ? [] : reply;
  // Spreading turns a hole, which `every` would pass over, into undefined.
  if (!Array.isArray(list) || ![...list].every(isCell)) return { linked: true, bad: { rule: "list", cells: [] } };
  // Between cells that are no pair, any path is a wrong YES, whatever its shape.
  if (list.length === 0 || !holdsPair(board, ...query)) return { linked: list.length > 0 };
  const cells = list.map((cell) => shifted(cell, -Number(convention.padded)));
  return { linked: true, bad: checkPath(board, query, cells, convention) };
}

/** Asks a game's function every query of an input, in this thread. */
export async function callOnEach(
  link: LinkFunction | PathFunction,
  input: Input,
  convention: Convention,
): Promise<CalledRun> {
  const out = new ByteWriter(1024);
  const badPaths = new Map<number, ReturnedPath>();
  const began = performance.now();
  const end = (ending: Ending, detail?: string): CalledRun => ({
    ending,
    detail: detail && clip(detail, LONGEST_DETAIL),
    place: ending === "threw" ? placeIn(detail ?? "") : undefined,
    output: out.written(),
    badPaths,
    cpuSeconds: (performance.now() - began) / 1000,
  });
  const ring = Number(convention.padded);
  let position = 0;
  for (const puzzle of input) {
    const { board } = puzzle;
    const given = ring ? ringed(board) : board;
    const grid = gridOf(given);
    for (const query of queriesOf(puzzle)) {
      const [from, to] = query.map((cell) => shifted(cellAt(board, cell), ring));
      let reply: unknown;
      try {
        reply = link(grid, from, to);
        if (typeof reply !== "boolean") reply = await reply;
      } catch (thrown) {
        return end("threw", describeThrown(thrown));
      }
      const change = changeIn(grid, given);
      if (change) return { ...end("finished", change), misuse: "changed-grid" };
      const { linked, bad } =
        convention.returns === "path" ? readPath(reply, board, query, convention) : { linked: reply };
      if (typeof linked !== "boolean") return { ...end("finished", describeReply(reply)), misuse: "not-boolean" };
      if (bad) badPaths.set(position, { ...bad, detail: describeReply(reply) });
      out.ascii(linked ? "YES\n" : "NO\n");
      position++;
    }
  }
  return end("finished");
}
