import type { Board } from "../../../problems/lianliankan/puzzle/board.ts";
import { Linker } from "../../../solvers/linker.ts";

const linkers: Linker[] = [];

/** The reference under these rules, loaded with the board. The next call with the same rules reloads it. */
export function linkerFor(board: Board, turns: number, border: boolean): Linker {
  const slot = 2 * turns + Number(border);
  linkers[slot] ??= new Linker({ turns, border, sameCell: "no" });
  return linkers[slot].load(board);
}
