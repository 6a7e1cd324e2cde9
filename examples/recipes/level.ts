const WIDTH = 19;

/** The board is a global: one flat list of 11 rows of 19, with −1 for a gap. */
export const level = { cells: [] as number[] };

function reaches(from: number, to: number, legs: number): boolean {
  return [1, -1, WIDTH, -WIDTH].some((step) => {
    const staysOnLine = (cell: number): boolean =>
      Math.abs(step) === WIDTH || Math.floor(cell / WIDTH) === Math.floor(from / WIDTH);
    for (let cell = from + step; staysOnLine(cell); cell += step) {
      if (cell === to) return true;
      if (level.cells[cell] !== -1) break;
      if (legs > 1 && reaches(cell, to, legs - 1)) return true;
    }
    return false;
  });
}

export function connected(from: number, to: number): boolean {
  return reaches(from, to, 3);
}
