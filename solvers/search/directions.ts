export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 3;
/** The direction of the first entry, which no step led to. */
export const NOWHERE = 4;

export const LETTERS = "URDL";

/** The directions of an order that is written as "R D U L". */
export function directionsOf(order: string): number[] {
  return order.split(" ").map((letter) => LETTERS.indexOf(letter));
}

function permutations(letters: string[]): string[][] {
  if (letters.length === 0) return [[]];
  return letters.flatMap((first) =>
    permutations(letters.filter((letter) => letter !== first)).map((rest) => [first, ...rest]),
  );
}

export const USUAL_ORDER = "R D U L";

/** All 24, the usual one first. */
export const ORDERS: readonly string[] = permutations(USUAL_ORDER.split(" ")).map((letters) => letters.join(" "));
