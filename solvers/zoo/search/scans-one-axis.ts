import { lineScan } from "../../search/line-scan.ts";
import { type Fault, forEach } from "../fault.ts";

export const scansOneAxis: Fault = {
  name: "scans-one-axis",
  family: "search",
  title: "scans for the middle leg along one axis only",
  advice: "The middle leg of a Z or U may be a row or a column. Scan both.",
  variants: forEach(
    ["row", "column"],
    (only) => `${only}s only`,
    (setup, only) => lineScan(setup, { tries: (_search, axis) => axis === only }),
  ),
};
