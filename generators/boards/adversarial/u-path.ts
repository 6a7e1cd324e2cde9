import { phrase } from "../../../words/phrase.ts";
import type { Generator } from "../generator.ts";
import { plantedPath } from "../parts/corridor.ts";

export const uPath: Generator = plantedPath("u-path", phrase.builtIn.uPath, (turn) => [turn, turn]);
