import { phrase } from "../../../words/phrase.ts";
import type { Generator } from "../generator.ts";
import { plantedPath } from "../parts/corridor.ts";

export const straightPath: Generator = plantedPath("straight-path", phrase.builtIn.straightPath, () => []);
