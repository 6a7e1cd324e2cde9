import { phrase } from "../../../words/phrase.ts";
import { rightSearch } from "../changes.ts";
import { type Fault, variantsFor } from "../fault.ts";

export const wrongLetterCase: Fault = {
  name: "wrong-letter-case",
  family: "output",
  variants: variantsFor(
    [
      ["Yes", "No"],
      ["yes", "no"],
      ["Yes", "NO"],
      ["YES", "No"],
    ],
    ([yes, no]) => phrase.variant.printsWords(yes, no),
    (setup, [yes, no]) => {
      const search = rightSearch(setup);
      return (board) => {
        const ask = search(board);
        return (start, goal) => `${ask(start, goal) ? yes : no}\n`;
      };
    },
  ),
};
