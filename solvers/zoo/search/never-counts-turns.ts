import { breadthFirst } from "../../search/breadth-first.ts";
import { type Fault, oneWay } from "../fault.ts";

export const neverCountsTurns: Fault = {
  name: "never-counts-turns",
  family: "search",
  variants: oneWay((setup) =>
    breadthFirst(setup, { admits: ({ marks }, target) => marks.claim(target), arrives: () => true }),
  ),
};
