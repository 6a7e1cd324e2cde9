export interface Tile {
  x: number;
  y: number;
  picture: string;
}

/** A board of tile objects, with null for a gap and walls all round. Tiles are dealt in pairs. */
export class Board {
  constructor(readonly tiles: (Tile | null)[][]) {
    if ((tiles.length * tiles[0].length) % 2 !== 0) throw new Error("a board needs an even number of cells");
  }

  canMatch(a: Tile | null, b: Tile | null): boolean {
    if (!a || !b || a.picture !== b.picture) return false;
    const isOpen = (x: number, y: number): boolean => [null, a, b].includes(this.tiles[y][x]);
    const isClear = (x1: number, y1: number, x2: number, y2: number): boolean =>
      isOpen(x1, y1) && ((x1 === x2 && y1 === y2) || isClear(x1 + Math.sign(x2 - x1), y1 + Math.sign(y2 - y1), x2, y2));
    return (
      this.tiles.some((_, y) => isClear(a.x, a.y, a.x, y) && isClear(b.x, b.y, b.x, y) && isClear(a.x, y, b.x, y)) ||
      this.tiles[0].some((_, x) => isClear(a.x, a.y, x, a.y) && isClear(b.x, b.y, x, b.y) && isClear(x, a.y, x, b.y))
    );
  }
}
