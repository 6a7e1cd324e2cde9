import { phrase } from "../../../words/phrase.ts";
import { DOWN, LEFT, LETTERS, RIGHT, UP } from "../../search/directions.ts";
import { onlyStepping, rightSearch, underRules } from "../changes.ts";
import { type Fault, variantsFor } from "../fault.ts";

export const startsFacingOneWay: Fault = {
  name: "starts-facing-one-way",
  family: "search",
  variants: variantsFor(
    [RIGHT, DOWN, UP, LEFT],
    (facing) => phrase.variant.startsFacing(LETTERS[facing]),
    (setup, facing) => {
      const onward = onlyStepping(
        setup,
        ({ start }, _target, direction, _turns, from) => from !== start || direction === facing,
      );
      const afterTurning = rightSearch(underRules(setup, { turns: setup.rules.turns - 1 }));
      return (board) => {
        const [first, second] = [afterTurning(board), onward(board)];
        return (start, goal) => first(start, goal) || second(start, goal);
      };
    },
  ),
};
