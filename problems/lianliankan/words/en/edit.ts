// The edits of `fix` that are about boards. Each can begin a sentence.

export const edit = {
  answerNo: (test: string): string => `Answering NO when ${test}`,
  giveUp: (test: string): string => `Giving up when ${test}`,
  undoOnReturn: (code: string): string => `Undoing ${code} on the way back`,
  wholeBoard: (base: number): string => `Covering the whole board, counted from ${base},`,
  exactBoard: (base: number): string => `Covering exactly the board, counted from ${base},`,
  lowToHigh: (first: string, second: string): string => `Going from the lower of ${first} and ${second} to the higher`,
  moveIndexes: (sign: string): string => `Moving both indexes by ${sign}1`,
  fromOne: "Taking 1 from the query's rows and columns, which count from 1,",
  readInOrder: "Reading a query as row, column, row, column",
  markLate: "Marking a cell when it leaves the queue",
  markDirections: "Marking each cell and direction, in place of each cell,",
  fewestTurns: "Keeping the fewest turns for each cell and direction",
  capitals: "Printing the answers in capitals",
  endLines: "Ending each answer's line",
};
