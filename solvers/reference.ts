import { phrase } from "../words/phrase.ts";
import type { BuiltIn, Program, Setup } from "./built-in.ts";
import { Linker } from "./linker.ts";

export const reference: Omit<BuiltIn, "start"> & { start(setup: Setup): Program } = {
  name: "reference",
  summary: phrase.builtIn.reference,
  start({ rules }) {
    const linker = new Linker(rules);
    const ask = (start: number, goal: number): boolean => linker.links(start, goal);
    return (board) => {
      linker.load(board);
      return ask;
    };
  },
};
