import { phrase } from "../../../words/phrase.ts";
import type { Generator } from "../generator.ts";
import { plantedPath } from "../parts/corridor.ts";

export const zPath: Generator = plantedPath("z-path", phrase.builtIn.zPath, (turn) => [turn, turn === 1 ? -1 : 1]);
