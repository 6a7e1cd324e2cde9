interface Cell {
  row: number;
  col: number;
}

/** The typical game: a ring of empty cells around the grid, ends that the click handler has checked, and a path to draw. */
export function findRoute(grid: number[][], from: Cell, to: Cell): Cell[] | null {
  const isEnd = (row: number, col: number): boolean => [from, to].some((end) => end.row === row && end.col === col);
  const isClear = (a: Cell, b: Cell): boolean => {
    for (let row = Math.min(a.row, b.row); row <= Math.max(a.row, b.row); row++)
      for (let col = Math.min(a.col, b.col); col <= Math.max(a.col, b.col); col++)
        if (grid[row][col] !== 0 && !isEnd(row, col)) return false;
    return true;
  };
  if ((from.row === to.row || from.col === to.col) && isClear(from, to)) return [from, to];
  const routes = [
    ...(from.col === to.col ? [] : grid).map((_, row) => [from, { row, col: from.col }, { row, col: to.col }, to]),
    ...(from.row === to.row ? [] : grid[0]).map((_, col) => [from, { row: from.row, col }, { row: to.row, col }, to]),
  ];
  return routes.find(([a, b, c, d]) => isClear(a, b) && isClear(c, d) && isClear(b, c)) ?? null;
}
