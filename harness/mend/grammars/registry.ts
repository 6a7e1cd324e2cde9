import { c, cpp } from "./c-family.ts";
import type { Grammar } from "./grammar.ts";
import { java } from "./java.ts";
import { javascript, typescript } from "./javascript.ts";
import { python } from "./python.ts";

/** By the names that `run/languages` gives. */
export const GRAMMARS: Readonly<Record<string, Grammar | undefined>> = {
  C: c,
  "C++": cpp,
  Java: java,
  Python: python,
  JavaScript: javascript,
  TypeScript: typescript,
};
