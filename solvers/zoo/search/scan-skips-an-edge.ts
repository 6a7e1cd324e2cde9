import { phrase } from "../../../words/phrase.ts";
import { lineScan } from "../../search/line-scan.ts";
import { type Fault, variantsFor } from "../fault.ts";

export const scanSkipsAnEdge: Fault = {
  name: "scan-skips-an-edge",
  family: "search",
  variants: variantsFor(["last", "first"] as const, phrase.variant.skipsEdge, (setup, edge) =>
    lineScan(setup, {
      tries: ({ field }, axis, line) =>
        line !== (edge === "first" ? 0 : (axis === "row" ? field.rows : field.cols) - 1),
    }),
  ),
};
