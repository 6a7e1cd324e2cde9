// The labels of a fault's variants. Each stands in brackets after the fault's cause.

type Side = "top" | "bottom" | "left" | "right";

/** An order is written as "R D U L", and a direction is one of those letters. */
export const variant = {
  inOrders: (orders: readonly string[]): string => `order ${orders.join(" or ")}`,
  inManyOrders: (order: string, others: number): string => `order ${order}, or ${others} others that answer alike`,
  inAnyOrder: "in any direction order",
  depthFirst: (label: string): string => `depth-first, ${label}`,
  neverMoves: (direction: string): string => `never ${direction}`,
  startsFacing: (direction: string): string => `facing ${direction}`,
  openSides: (sides: readonly Side[]): string => `open sides: ${sides.join(", ")}`,
  withMargin: (cells: number): string => `up to ${cells} cells beyond it`,
  skipsEdge: (edge: "first" | "last"): string => `the ${edge}`,
  scansOnly: (axis: "row" | "column"): string => `${axis}s only`,
  throughAnyTile: "through any tile",
  throughOwnKind: "through tiles of the pair's kind",
  sidesSwapped: "each for the other",
  rowsForBoth: "n for both",
  colsForBoth: "m for both",
  anyTwoTiles: "any two tiles",
  anyTwoCells: "any two cells",
  tileAndAnyCell: "a tile and any cell",
  anyCellAndTile: "any cell and a tile",
  flagReset: (eachBoard: boolean): string => (eachBoard ? "reset for each board only" : "never reset"),
  marksCleared: (eachBoard: boolean): string => (eachBoard ? "cleared for each board only" : "never cleared"),
  stepsBelowLastRow: "a step down from row 1000",
  noRoomForLastRow: "no room for row 1000",
  printsWords: (yes: string, no: string): string => `${yes} and ${no}`,
};
