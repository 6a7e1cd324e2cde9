import { breadthFirst } from "../../search/breadth-first.ts";
import { type Fault, oneWay } from "../fault.ts";

export const neverCountsTurns: Fault = {
  name: "never-counts-turns",
  family: "search",
  title: "never counts turns",
  advice: "Any route over empty cells passes. Carry the direction and the number of turns along each route.",
  variants: oneWay((setup) =>
    breadthFirst(setup, { admits: ({ marks }, target) => marks.claim(target), arrives: () => true }),
  ),
};
