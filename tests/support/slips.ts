import { readFileSync } from "node:fs";
import { fixture } from "./cli.ts";

/** A right program of tests/fixtures/mend, with each `from` changed to its `to`. */
export function withSlips(name, ...slips) {
  return slips.reduce(
    (text, [from, to]) => {
      if (!text.includes(from)) throw new Error(`${name} has no ${from}`);
      return text.replace(from, () => to);
    },
    readFileSync(fixture("mend", name), "utf8"),
  );
}
