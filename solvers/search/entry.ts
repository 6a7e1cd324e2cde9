// An entry of a queue or stack is a cell, a direction and a count of turns, packed into one integer.

const MOST_TURNS = 250;

export function entryOf(cell: number, direction: number, turns: number): number {
  return cell | (direction << 20) | ((Math.min(turns, MOST_TURNS) + 1) << 23);
}

export function cellOf(entry: number): number {
  return entry & 0xfffff;
}

export function directionOf(entry: number): number {
  return (entry >> 20) & 7;
}

export function turnsOf(entry: number): number {
  return (entry >> 23) - 1;
}
