import chalk, { Chalk, type ChalkInstance } from "chalk";

/** chalk itself looks at FORCE_COLOR and at the terminal, but not at NO_COLOR. */
export const paint: ChalkInstance = process.env.NO_COLOR ? new Chalk({ level: 0 }) : chalk;
