import { extname } from "node:path";
import { c, cpp } from "./c-family.ts";
import { csharp } from "./csharp.ts";
import { go } from "./go.ts";
import { java } from "./java.ts";
import type { Language } from "./language.ts";
import { javascript, typescript } from "./node.ts";
import { pascal } from "./pascal.ts";
import { python } from "./python.ts";
import { rust } from "./rust.ts";

export const LANGUAGES: readonly Language[] = [c, cpp, java, python, javascript, typescript, rust, go, csharp, pascal];

export function languageOf(path: string): Language | undefined {
  return LANGUAGES.find(({ extensions }) => extensions.includes(extname(path).toLowerCase()));
}
