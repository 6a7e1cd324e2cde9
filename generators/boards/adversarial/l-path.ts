import { phrase } from "../../../words/phrase.ts";
import type { Generator } from "../generator.ts";
import { plantedPath } from "../parts/corridor.ts";

export const lPath: Generator = plantedPath("l-path", phrase.builtIn.lPath, (turn) => [turn]);
