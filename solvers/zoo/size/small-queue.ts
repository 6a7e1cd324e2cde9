import { phrase } from "../../../words/phrase.ts";
import { Crash } from "../../built-in.ts";
import { breadthFirst } from "../../search/breadth-first.ts";
import { fewestTurnsForEachState } from "../../search/step-rule.ts";
import { type Fault, singleVariant } from "../fault.ts";

const CAPACITY = 50_000;

export const smallQueue: Fault = {
  name: "small-queue",
  family: "size",
  variants: singleVariant((setup) => {
    let queued = 0;
    return breadthFirst(setup, {
      begin() {
        queued = 0;
      },
      admits(search, target, direction, turns, from) {
        const taken = fewestTurnsForEachState.admits(search, target, direction, turns, from);
        if (taken && ++queued > CAPACITY) throw new Crash(phrase.builtIn.overrunsQueue);
        return taken;
      },
    });
  }),
};
