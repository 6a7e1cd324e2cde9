import { phrase } from "../../../words/phrase.ts";
import { onlyStepping, underRules } from "../changes.ts";
import { type Fault, variantsFor } from "../fault.ts";

const SIDES = ["top", "bottom", "left", "right"] as const;
const SOME_SIDES = Array.from({ length: 14 }, (_, at) => SIDES.filter((_side, bit) => (14 - at) & (1 << bit)));

export const partialBorder: Fault = {
  name: "partial-border",
  family: "search",
  leavesBoard: true,
  variants: variantsFor(SOME_SIDES, phrase.variant.openSides, (setup, open) => {
    const [top, bottom, left, right] = SIDES.map((side) => open.includes(side));
    return onlyStepping(underRules(setup, { border: true }), (search, target) => {
      const row = search.rowOf(target);
      const col = search.colOf(target);
      const { rows, cols } = search.field;
      return (top || row > 0) && (bottom || row < rows - 1) && (left || col > 0) && (right || col < cols - 1);
    });
  }),
};
