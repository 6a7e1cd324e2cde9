// What is said of the built-in solvers and generators.

const walledIn = (path: string): string => `${path} walled in so that it is the only route; one in three is blocked.`;

export const builtIn = {
  // The summaries of solvers. Those of the zoo are in fault.ts.
  reference: "The truth: sweeps lines outward from the start, one round for each turn.",
  oracle: "A second truth: visits every (cell, direction) state, plainly and slowly.",
  blog1MarkLate: "First post, first program: marks a cell when the search leaves it.",
  blog1MinTurns: "First post, second program: enters a cell again with as few turns or fewer.",
  blog2Wrong: "Second post, first program: marks a cell when the search first reaches it.",
  blog2Correct: "Second post, second program: enters a cell again with up to one turn more.",

  // The summaries of generators.
  crossing:
    "Pairs whose path is crossed by a route that gets there first with fewer turns to spare, among pairs with no path.",
  detour: "Open boards, and pairs whose every path leaves the rectangle between them, among pairs with no path.",
  farRoute: "The only route runs far from both ends, often along an edge, on wide, tall and square boards.",
  lane: "In turn, a walled route along each row, each column and each side of the outside; one in four is blocked.",
  nearMiss: "Pairs that need exactly one turn too many, and as many that just make it.",
  outside: "Pairs that only a line around the outside can join, among pairs that a line on the board joins.",
  winding: "One walled route with anything from no turns to seven more than are allowed.",
  mosaic: "A half-full board of any size, with up to 49 small boards walled in all over it, and a pair asked in each.",
  stretched:
    "A board of any adversarial generator, stretched to as many as 10,000 cells, at any density and width of kinds.",
  collidingKinds: "Two kinds that look equal once truncated or rounded.",
  wideKinds: "In turn, each kind at the edge of a narrow type, from 9 to 2,147,483,647.",
  line: "One row or one column.",
  sparse: "Open boards up to 9×9, on which many routes compete.",
  tiny: "In turn, every board of up to 4 cells and two kinds, with every query: empty and unequal ends too.",
  uniform: "Any shape up to 9×9, any density, one to nine kinds.",
  repeats: "A few queries, asked over and over until there are 49.",
  smallAfterLarge:
    "An open board, then a smaller crowded one, on which anything left over from the first opens a false route.",
  large: "In turn, square boards up to 1000×999, with the action in the far corner.",
  thin: "In turn, long thin boards on both sides of each power of two and ten, with the action in the far corner.",
  centreStart: "Worst case for queues and memory: the search spreads from the middle in all four directions.",
  lastGap: "Worst case for line scans, and a YES that comes last: a wall across the board, open only at the far edge.",
  longCorridor: "Worst case for searches that may turn back: one empty column, with a tile at each end.",
  openField: "Worst case for time: an empty board, from one corner to a walled-in tile at the other.",
  serpent: "Worst case for recursion depth: one corridor that winds over the whole board.",
  shadowedStart: "Worst case for searches that let ties in: half of the board is reached only with the last turn.",
  straightPath: walledIn("A straight path"),
  lPath: walledIn("An L-shaped path"),
  zPath: walledIn("A Z-shaped path"),
  uPath: walledIn("A U-shaped path"),

  // How a solver of the zoo crashed.
  overrunsKindTable: "wrote past the end of its table of kinds",
  readsBelowTable: "read the row below the end of its table",
  writesBelowTable: "wrote the row below the end of its table",
  overrunsQueue: "wrote past the end of its queue",
  overrunsTable: "wrote past the end of its table",
};
