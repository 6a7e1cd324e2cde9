import { onlyStepping } from "../changes.ts";
import { type Fault, singleVariant } from "../fault.ts";

export const coordinatesInAByte: Fault = {
  name: "coordinates-in-a-byte",
  family: "size",
  variants: singleVariant((setup) =>
    onlyStepping(setup, (search, target) => search.rowOf(target) < 255 && search.colOf(target) < 255),
  ),
};
