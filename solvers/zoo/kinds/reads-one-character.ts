import { rightSearch } from "../changes.ts";
import { type Fault, oneWay } from "../fault.ts";

export const readsOneCharacter: Fault = {
  name: "reads-one-character",
  family: "kinds",
  title: "reads each cell as one character",
  advice: "A kind of 10 or more takes up several cells and throws the rest of the input out of step. Read integers.",
  remembers: true,
  variants: oneWay((setup) => {
    const search = rightSearch(setup);
    let outOfStep = false;
    return (board) => {
      outOfStep ||= board.cells.some((kind) => kind > 9);
      // What a real program prints from here on is noise, so this one prints nothing.
      return outOfStep ? () => "" : search(board);
    };
  }),
};
