import { onlyStepping } from "../changes.ts";
import { type Fault, singleVariant } from "../fault.ts";

const REACH = 500;

export const shortReach: Fault = {
  name: "short-reach",
  family: "size",
  variants: singleVariant((setup) =>
    onlyStepping(
      setup,
      (search, target) =>
        Math.abs(search.rowOf(target) - search.rowOf(search.start)) +
          Math.abs(search.colOf(target) - search.colOf(search.start)) <=
        REACH,
    ),
  ),
};
