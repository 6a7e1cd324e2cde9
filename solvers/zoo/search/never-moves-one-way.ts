import { DOWN, LEFT, LETTERS, RIGHT, UP } from "../../search/directions.ts";
import { onlyStepping } from "../changes.ts";
import { type Fault, forEach } from "../fault.ts";

export const neverMovesOneWay: Fault = {
  name: "never-moves-one-way",
  family: "search",
  title: "never moves in one of the four directions",
  advice: "One direction is missing from the table of steps, or the loop over it stops early.",
  variants: forEach(
    [LEFT, UP, RIGHT, DOWN],
    (missing) => `never ${LETTERS[missing]}`,
    (setup, missing) => onlyStepping(setup, (_search, _target, direction) => direction !== missing),
  ),
};
