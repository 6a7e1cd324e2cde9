import { onlyStepping } from "../changes.ts";
import { type Fault, oneWay } from "../fault.ts";

export const coordinatesInAByte: Fault = {
  name: "coordinates-in-a-byte",
  family: "size",
  title: "keeps rows and columns in one byte",
  advice: "Coordinates wrap around on boards with a side above 127 or 255. Keep them in 16 bits or more.",
  variants: oneWay((setup) =>
    onlyStepping(setup, (search, target) => search.rowOf(target) < 255 && search.colOf(target) < 255),
  ),
};
