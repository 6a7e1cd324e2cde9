import { rightSearch } from "../changes.ts";
import { type Fault, singleVariant } from "../fault.ts";

export const readsOneCharacter: Fault = {
  name: "reads-one-character",
  family: "kinds",
  remembers: true,
  variants: singleVariant((setup) => {
    const search = rightSearch(setup);
    let outOfStep = false;
    return (board) => {
      outOfStep ||= board.cells.some((kind) => kind > 9);
      // What a real program prints from here on is noise, so this one prints nothing.
      return outOfStep ? () => "" : search(board);
    };
  }),
};
