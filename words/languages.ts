import type { Catalogue } from "./en/catalogue.ts";

export const LANGUAGES = {
  en: async (): Promise<Catalogue> => (await import("./en/catalogue.ts")).en,
  zh: async (): Promise<Catalogue> => (await import("./zh/catalogue.ts")).zh,
} as const;

export type Lang = keyof typeof LANGUAGES;

export function isLang(value: unknown): value is Lang {
  return typeof value === "string" && Object.hasOwn(LANGUAGES, value);
}

/** Without a `lang`, the catalogue follows the locale, which Node takes from `LC_ALL`, `LC_MESSAGES` and `LANG`, or from the system. */
export function catalogueOf(lang: Lang | undefined): Promise<Catalogue> {
  const { locale } = new Intl.Collator(lang).resolvedOptions();
  return LANGUAGES[locale.startsWith("zh") ? "zh" : "en"]();
}
