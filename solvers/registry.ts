import { phrase } from "../words/phrase.ts";
import { blog1MarkLate } from "./blog/blog1-mark-late.ts";
import { blog1MinTurns } from "./blog/blog1-min-turns.ts";
import { blog2Correct } from "./blog/blog2-correct.ts";
import { blog2Wrong } from "./blog/blog2-wrong.ts";
import type { BuiltIn } from "./built-in.ts";
import { oracle } from "./oracle.ts";
import { reference } from "./reference.ts";
import { ZOO } from "./zoo/registry.ts";

export const BLOG_SOLVERS: readonly BuiltIn[] = [blog1MarkLate, blog1MinTurns, blog2Wrong, blog2Correct];

export const ZOO_SOLVERS: readonly BuiltIn[] = ZOO.map(({ name, remembers, variants }) => ({
  name,
  summary: phrase.fault.summary(name),
  remembers,
  start: variants[0].start,
}));

export const BUILT_INS: readonly BuiltIn[] = [reference, oracle, ...BLOG_SOLVERS, ...ZOO_SOLVERS];

export function findBuiltIn(name: string): BuiltIn | undefined {
  return BUILT_INS.find((builtIn) => builtIn.name === name);
}
