type Point = [x: number, y: number];

const STEPS: Point[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** A search by legs on a padded grid. It gives the corners from `goal` back to `start`, or an empty list. */
export function trace(map: number[][], start: Point, goal: Point): Point[] {
  const seen = new Set<number>();
  let routes: Point[][] = [[start]];
  for (let legs = 0; legs < 3; legs++) {
    const longer: Point[][] = [];
    for (const route of routes) {
      for (const [dx, dy] of STEPS) {
        for (let x = route[0][0] + dx, y = route[0][1] + dy; ; x += dx, y += dy) {
          if (x === goal[0] && y === goal[1]) return [goal, ...route];
          if (map[y]?.[x] !== 0) break;
          if (legs < 2 && !seen.has(y * map[0].length + x)) longer.push([[x, y], ...route]);
          if (legs < 2) seen.add(y * map[0].length + x);
        }
      }
    }
    routes = longer;
  }
  return [];
}
