import { changingBoard } from "../changes.ts";
import { type Fault, oneWay } from "../fault.ts";

export const restoresGoalFromAByte: Fault = {
  name: "restores-goal-from-a-byte",
  family: "kinds",
  title: "saves the goal's kind in a char and puts it back",
  advice:
    "A kind of 128 or more comes back changed, which spoils later queries. Save it in an int, or leave the board alone.",
  remembers: true,
  variants: oneWay((setup) =>
    changingBoard(setup, (cells, start, goal) => {
      if (cells[start] === cells[goal]) cells[goal] = (cells[goal] << 24) >> 24;
    }),
  ),
};
