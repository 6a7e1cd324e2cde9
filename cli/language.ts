// The language is settled before the arguments are parsed, as the help and the parser's own errors are in it.

import { parseArgs } from "node:util";
import type { Catalogue } from "../words/en/catalogue.ts";
import { catalogueOf, isLang, type Lang } from "../words/languages.ts";
import { type Text, worded } from "../words/phrase.ts";

const { lang } = parseArgs({ options: { lang: { type: "string" } }, strict: false }).values;

/** What --lang says. Without it, the locale decides. */
const chosenLang: Lang | undefined = isLang(lang) ? lang : undefined;

export const words: Catalogue = await catalogueOf(chosenLang);

export function say(text: Text): string {
  return worded(text, words);
}

/** A command for the user to run next, which speaks as this one does. */
export function suggested(command: string): string {
  return chosenLang ? `${command} --lang ${chosenLang}` : command;
}
