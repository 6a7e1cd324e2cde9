import { lineScan } from "../../search/line-scan.ts";
import { type Fault, oneWay } from "../fault.ts";

export const ignoresCorners: Fault = {
  name: "ignores-corners",
  family: "search",
  title: "checks the legs of a path but not its corners",
  advice: "The cells where the line turns must be empty too.",
  variants: oneWay((setup) => lineScan(setup, { ignoresCorners: true })),
};
