import chalk, { Chalk, type ChalkInstance } from "chalk";
import type { Style } from "../reports/terminal/layout.ts";
import { words } from "./language.ts";
import type { Options } from "./options.ts";

/** chalk itself looks at FORCE_COLOR and at the terminal, but not at NO_COLOR. */
export const paint: ChalkInstance = process.env.NO_COLOR ? new Chalk({ level: 0 }) : chalk;

export function styleOf({ verbose }: Options): Style {
  return { words, paint, verbose };
}
