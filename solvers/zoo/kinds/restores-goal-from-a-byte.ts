import { changingBoard } from "../changes.ts";
import { type Fault, singleVariant } from "../fault.ts";

export const restoresGoalFromAByte: Fault = {
  name: "restores-goal-from-a-byte",
  family: "kinds",
  remembers: true,
  variants: singleVariant((setup) =>
    changingBoard(setup, (cells, start, goal) => {
      if (cells[start] === cells[goal]) cells[goal] = (cells[goal] << 24) >> 24;
    }),
  ),
};
