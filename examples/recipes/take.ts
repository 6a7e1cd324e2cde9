const ROWS = 8;
const COLS = 12;

/** Removes the pair if it can be linked, on a board of one size, around which the line may run. */
export function takePair(tiles: number[][], r1: number, c1: number, r2: number, c2: number): boolean {
  const kind = tiles[r1][c1];
  tiles[r1][c1] = tiles[r2][c2] = 0;
  const isClear = (top: number, left: number, bottom: number, right: number): boolean => {
    for (let r = Math.min(top, bottom); r <= Math.max(top, bottom); r++)
      for (let c = Math.min(left, right); c <= Math.max(left, right); c++) if (tiles[r]?.[c]) return false;
    return true;
  };
  for (let r = -1; r <= ROWS; r++)
    if (isClear(r1, c1, r, c1) && isClear(r, c1, r, c2) && isClear(r, c2, r2, c2)) return true;
  for (let c = -1; c <= COLS; c++)
    if (isClear(r1, c1, r1, c) && isClear(r1, c, r2, c) && isClear(r2, c, r2, c2)) return true;
  tiles[r1][c1] = tiles[r2][c2] = kind;
  return false;
}
