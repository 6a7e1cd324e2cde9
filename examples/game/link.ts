interface Cell {
  row: number;
  col: number;
}

const STEPS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

/** A game's link function, in which the line may run around the board. */
export function canLink(grid: number[][], from: Cell, to: Cell): boolean {
  const kind = grid[from.row][from.col];
  const inReach = (row: number, col: number): boolean =>
    row >= -1 && row <= grid.length && col >= -1 && col <= grid[0].length;
  const reaches = (corner: Cell, legs: number): boolean =>
    STEPS.some(([down, right]) => {
      for (let row = corner.row + down, col = corner.col + right; inReach(row, col); row += down, col += right) {
        if (row === to.row && col === to.col) return true;
        if (grid[row]?.[col]) return false;
        const worthTurning = legs > 2 || (legs === 2 && (row === to.row || col === to.col));
        if (worthTurning && reaches({ row, col }, legs - 1)) return true;
      }
      return false;
    });
  return kind !== 0 && kind === grid[to.row][to.col] && reaches(from, 3);
}
