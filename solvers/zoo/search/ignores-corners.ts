import { lineScan } from "../../search/line-scan.ts";
import { type Fault, singleVariant } from "../fault.ts";

export const ignoresCorners: Fault = {
  name: "ignores-corners",
  family: "search",
  variants: singleVariant((setup) => lineScan(setup, { ignoresCorners: true })),
};
