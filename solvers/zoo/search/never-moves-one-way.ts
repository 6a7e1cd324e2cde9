import { phrase } from "../../../words/phrase.ts";
import { DOWN, LEFT, LETTERS, RIGHT, UP } from "../../search/directions.ts";
import { onlyStepping } from "../changes.ts";
import { type Fault, variantsFor } from "../fault.ts";

export const neverMovesOneWay: Fault = {
  name: "never-moves-one-way",
  family: "search",
  variants: variantsFor(
    [LEFT, UP, RIGHT, DOWN],
    (missing) => phrase.variant.neverMoves(LETTERS[missing]),
    (setup, missing) => onlyStepping(setup, (_search, _target, direction) => direction !== missing),
  ),
};
