import type { BuiltIn, Program, Setup } from "./built-in.ts";
import { Linker } from "./linker.ts";

export const reference: Omit<BuiltIn, "start"> & { start(setup: Setup): Program } = {
  name: "reference",
  summary: "The truth: sweeps lines outward from the start, one round for each turn.",
  start({ rules }) {
    const linker = new Linker(rules);
    const ask = (start: number, goal: number): boolean => linker.links(start, goal);
    return (board) => {
      linker.load(board);
      return ask;
    };
  },
};
