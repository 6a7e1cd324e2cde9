import { phrase } from "../../../words/phrase.ts";
import { lineScan } from "../../search/line-scan.ts";
import { type Fault, variantsFor } from "../fault.ts";

export const scansOneAxis: Fault = {
  name: "scans-one-axis",
  family: "search",
  variants: variantsFor(["row", "column"] as const, phrase.variant.scansOnly, (setup, only) =>
    lineScan(setup, { tries: (_search, axis) => axis === only }),
  ),
};
