import { rightSearch } from "../changes.ts";
import { type Fault, oneWay } from "../fault.ts";

export const readsOneCharacter: Fault = {
  name: "reads-one-character",
  family: "kinds",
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
