import { breadthFirst } from "../../search/breadth-first.ts";
import { type Fault, singleVariant } from "../fault.ts";

export const neverCountsTurns: Fault = {
  name: "never-counts-turns",
  family: "search",
  variants: singleVariant((setup) =>
    breadthFirst(setup, { admits: ({ marks }, target) => marks.claim(target), arrives: () => true }),
  ),
};
