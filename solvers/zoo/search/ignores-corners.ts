import { lineScan } from "../../search/line-scan.ts";
import { type Fault, oneWay } from "../fault.ts";

export const ignoresCorners: Fault = {
  name: "ignores-corners",
  family: "search",
  variants: oneWay((setup) => lineScan(setup, { ignoresCorners: true })),
};
