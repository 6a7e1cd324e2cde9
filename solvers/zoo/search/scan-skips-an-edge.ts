import { lineScan } from "../../search/line-scan.ts";
import { type Fault, forEach } from "../fault.ts";

export const scanSkipsAnEdge: Fault = {
  name: "scan-skips-an-edge",
  family: "search",
  title: "scans for the middle leg, but leaves out the last or the first row and column",
  advice: "The loop over rows and columns is off by one. Run it from 1 to n, and from 1 to m, inclusive.",
  variants: forEach(
    ["last", "first"],
    (edge) => `the ${edge}`,
    (setup, edge) =>
      lineScan(setup, {
        tries: ({ field }, axis, line) =>
          line !== (edge === "first" ? 0 : (axis === "row" ? field.rows : field.cols) - 1),
      }),
  ),
};
