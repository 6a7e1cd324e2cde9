// From a recipe to a batch, in a worker thread where that pays.

import { fitted } from "../../../generators/boards/fit.ts";
import { inputFrom, type Recipe } from "../../../generators/boards/recipe.ts";
import { type Batch, batchOf, type Work } from "../../../harness/model/batch.ts";
import type { Solver } from "../../../harness/model/solver.ts";
import type { Session } from "../../../harness/session/session.ts";
import type { Input, Puzzle } from "../puzzle/board.ts";
import { rulesIn } from "../puzzle/rules.ts";
import { writeBytes } from "../puzzle/text/write.ts";
import type { Tasks } from "./tasks.ts";

/** A batch that another thread can make for itself. */
export interface RecipeBatch extends Batch<Puzzle> {
  readonly recipe?: Recipe;
}

/** Below this many queries, handing work to a thread costs more than it saves. */
const WORTH_A_THREAD = 10_000;

/** Large boards are made here: a thread would gain little, and its garbage would double our memory. */
function worthAThread(recipe: Recipe): boolean {
  if (recipe.type === "mix" || recipe.type === "queries") return recipe.queries >= WORTH_A_THREAD;
  const slices = recipe.type === "exhaustive" ? recipe.slices : [];
  return slices.reduce((sum, { boards, tiles }) => sum + boards * tiles * tiles, 0) > 5 * WORTH_A_THREAD;
}

export async function inThread<Name extends keyof Tasks>(
  session: Session,
  name: Name,
  task: Parameters<Tasks[Name]>[0],
): Promise<ReturnType<Tasks[Name]>> {
  return (await session.inThread("tasks", name, task)) as ReturnType<Tasks[Name]>;
}

async function make(recipe: Recipe, session: Session<Puzzle>, withText: boolean): Promise<RecipeBatch> {
  const { problem } = session;
  const rules = rulesIn(problem);
  const input = (): Input => inputFrom(recipe, rules);
  // A function cannot be sent to a thread.
  if (rules.where || !worthAThread(recipe)) return batchOf(problem, input());
  const { text, ...facts } = await inThread(session, "prepare", { recipe, rules, withText });
  return { ...facts, problem, recipe, input, text: () => text ?? writeBytes(input()) };
}

/** Makes a solver's batch on demand. A shared batch is cached for the other solvers. */
export function workOf(
  source: Recipe | Input,
  { session, solver }: { session: Session<Puzzle>; solver?: Solver },
  isShared = true,
): Work<Puzzle> {
  if (!("type" in source)) return () => batchOf(session.problem, fitted(source, rulesIn(session.problem)));
  const work = (): Promise<RecipeBatch> => make(source, session, solver?.runtime !== "built-in");
  return isShared ? () => session.shared(JSON.stringify(source), work) : work;
}
