import type { Style } from "../reports/terminal/layout.ts";
import { catalogueOf } from "../words/languages.ts";
import type { Options } from "./options.ts";
import { paint } from "./paint.ts";

export async function styleOf({ lang, verbose }: Options): Promise<Style> {
  return { words: await catalogueOf(lang), paint, verbose };
}
