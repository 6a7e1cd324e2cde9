// Which problem a command is about. Only that problem's code is loaded.

import type { Report } from "../harness/model/report.ts";
import type { Problem } from "../harness/problem.ts";
import type { OpenedProblem } from "../problems/declared/open.ts";
import type { DeclaredProblem } from "../problems/declared/problem.ts";
import type { View } from "../reports/view.ts";
import type { Helper } from "../spec/spec.ts";
import { HELPERS } from "../spec/spec.ts";
import { UserError } from "../text/user-error.ts";
import type { Text } from "../words/phrase.ts";
import { phrase } from "../words/phrase.ts";
import type { Options } from "./options.ts";
import { problemPathOf } from "./options.ts";
import { flagOf } from "./settings.ts";

/** These mean something only for the built-in puzzle. */
const PUZZLE_OPTIONS = ["turns", "border", "sameCell", "maxTile", "ask", "rows", "cols", "judge", "boards", "explain"];

export interface Chosen<Sort extends Problem = Problem> {
  readonly problem: Sort;
  /** The paths of the reference and the other helper programs, from the options or else from the problem's folder. */
  readonly programs: Readonly<Record<Helper, readonly string[]>>;
  /** Given for a declared problem. */
  readonly opened?: OpenedProblem;
  readonly notes: readonly Text[];
}

export async function withDeclaredProblem<T>(
  path: string,
  options: Options,
  work: (chosen: Chosen<DeclaredProblem> & { readonly opened: OpenedProblem }) => Promise<T>,
): Promise<T> {
  const stray = PUZZLE_OPTIONS.find((name) => name in options);
  if (stray) throw new UserError(phrase.usage.optionForPuzzle(flagOf(stray), path));
  const { against: reference, generator, validator, checker } = options;
  const given = {
    reference,
    generator: generator === undefined ? undefined : [generator].flat(),
    validator,
    checker: checker === undefined ? undefined : [checker],
  };
  const here = options.problem === undefined ? [phrase.declared.foundHere(path)] : [];
  return (await import("../problems/declared/open.ts")).withDeclared(path, { ...options.opening, given }, (opened) =>
    work({ problem: opened.problem, programs: opened.programs, opened, notes: [...here, ...opened.notes] }),
  );
}

export async function withProblem<T>(options: Options, work: (chosen: Chosen) => Promise<T>): Promise<T> {
  const path = problemPathOf(options);
  if (path !== undefined) return withDeclaredProblem(path, options, work);
  const stray = HELPERS.find((name) => name in options);
  if (stray) throw new UserError(phrase.usage.needsProblem(flagOf(stray)));
  const [{ lianliankan }, { rulesFrom }] = await Promise.all([
    import("../problems/lianliankan/problem.ts"),
    import("./rules.ts"),
  ]);
  return work({
    problem: lianliankan(rulesFrom(options), options.judge === "hdu"),
    programs: { reference: options.against ?? [], generator: [], validator: [], checker: [] },
    // Somebody who names a reference may well have meant another problem.
    notes: options.against ? [phrase.note.defaultProblem] : [],
  });
}

export async function viewOf({ spec, guessed }: Report["problem"]): Promise<View> {
  return spec === null
    ? (await import("../problems/lianliankan/view/view.ts")).boardView
    : (await import("../problems/declared/view/view.ts")).declaredView(spec, guessed);
}
