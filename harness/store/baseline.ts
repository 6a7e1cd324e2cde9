import { existsSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import * as v from "valibot";
import { UserError } from "../../puzzle/user-error.ts";
import type { CaseSummary, Change, Result } from "../model/report.ts";
import type { Submission } from "../model/solver.ts";
import { FORMAT, readStored, VERDICT_SCHEMA } from "./stored.ts";
import { writeWhole } from "./write-whole.ts";

const RECORD_SCHEMA = v.object({
  solver: v.string(),
  verdict: VERDICT_SCHEMA,
  failed: v.array(v.string()),
  /** Cases of this baseline that it was never run on, because it could not be run at the last update. */
  unseen: v.optional(v.array(v.string())),
  /** Cases that it was run on, and neither passed nor failed. */
  unchecked: v.optional(v.array(v.string())),
});

const SCHEMA = v.object({
  format: v.literal(FORMAT),
  cases: v.record(v.string(), v.string()),
  solvers: v.array(RECORD_SCHEMA),
});

type SolverRecord = v.InferOutput<typeof RECORD_SCHEMA>;

function wasRun({ verdict, failedCases }: Result): boolean {
  return verdict !== "SKIPPED" && verdict !== "INCOMPLETE" && failedCases !== undefined;
}

function byText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** Which cases each solver failed at some time that the user was content with. */
export class Baseline {
  private readonly cases: readonly string[];
  private readonly records: ReadonlyMap<string, SolverRecord>;
  private readonly keys: ReadonlyMap<string, string>;

  constructor(
    private readonly path: string,
    submissions: readonly Submission[],
    mayBeMissing: boolean,
  ) {
    if (!existsSync(path) && !mayBeMissing)
      throw new UserError(`there is no baseline at ${path}: make it with --update-baseline`);
    const stored = existsSync(path) ? readStored(path, "baseline", SCHEMA) : { cases: {}, solvers: [] };
    this.cases = Object.keys(stored.cases);
    this.records = new Map(stored.solvers.map((record) => [record.solver, record]));
    // Relative to the baseline, so that it holds in any checkout and from any working folder.
    const keyOf = (file: string): string =>
      `./${relative(dirname(resolve(path)), resolve(file))
        .split(sep)
        .join("/")}`.replace(/^\.\/\.\.\//, "../");
    this.keys = new Map(submissions.map(({ name, path: file }) => [name, file === undefined ? name : keyOf(file)]));
  }

  changeOf(result: Result, cases: readonly CaseSummary[]): Change {
    const nothing = { solver: result.solver, broken: [], mended: [], unseen: [], unchecked: [] };
    const record = this.records.get(this.keyOf(result));
    if (!wasRun(result)) return { ...nothing, status: "not-run", regression: false };
    const isUnchecked = (id: string): boolean => result.uncheckedCases?.includes(id) ?? false;
    const unchecked = cases.filter(({ id }) => isUnchecked(id)).map(({ name }) => name);
    if (!record) {
      const unseen = cases.filter(({ id }) => result.failedCases?.[id]).map(({ name }) => name);
      return { ...nothing, status: "new", regression: result.verdict !== "AC", unseen, unchecked };
    }

    const seen = this.seenBy(record);
    const names = (test: (fails: boolean, failed: boolean, id: string) => boolean): string[] =>
      cases
        .filter(({ id }) => test(result.failedCases?.[id] !== undefined, record.failed.includes(id), id))
        .map(({ name }) => name);
    const broken = names((fails, failed, id) => fails && !failed && seen.has(id));
    const mended = names((fails, failed, id) => failed && !fails && !isUnchecked(id));
    const unseen = names((fails, _failed, id) => fails && !seen.has(id));
    const regression = broken.length > 0 || (unseen.length > 0 && record.verdict === "AC");
    // It is not fixed while a case that it used to fail has merely been left out.
    const fixed =
      result.verdict === "AC" && record.verdict !== "AC" && mended.length > 0 && !record.failed.some(isUnchecked);
    return {
      solver: result.solver,
      status: regression ? "newly-failing" : fixed ? "fixed" : "unchanged",
      regression,
      broken,
      mended,
      unseen,
      unchecked,
    };
  }

  gone(): Change[] {
    const present = new Set(this.keys.values());
    return [...this.records.keys()]
      .filter((key) => !present.has(key))
      .map((solver) => ({
        solver,
        status: "gone",
        regression: false,
        broken: [],
        mended: [],
        unseen: [],
        unchecked: [],
      }));
  }

  /** One id or name on each line, in a fixed order, so that it diffs well. A solver that could not run keeps its record. */
  async update(results: readonly Result[], cases: readonly CaseSummary[]): Promise<void> {
    const ids = cases.map(({ id }) => id).sort(byText);
    const solvers = results.flatMap((result): SolverRecord[] => {
      const solver = this.keyOf(result);
      const failed = ids.filter((id) => result.failedCases?.[id]);
      const unchecked = result.uncheckedCases?.length ? result.uncheckedCases.toSorted(byText) : undefined;
      if (wasRun(result)) return [{ solver, verdict: result.verdict, failed, unchecked }];
      const old = this.records.get(solver);
      if (!old) return [];
      const seen = this.seenBy(old);
      return [
        { ...old, failed: ids.filter((id) => old.failed.includes(id)), unseen: ids.filter((id) => !seen.has(id)) },
      ];
    });
    const stored = {
      format: FORMAT,
      cases: Object.fromEntries(cases.toSorted((a, b) => byText(a.name, b.name)).map(({ id, name }) => [id, name])),
      solvers: solvers.sort((a, b) => byText(a.solver, b.solver)),
    };
    await writeWhole(this.path, `${JSON.stringify(stored, null, 2)}\n`);
  }

  private keyOf({ solver }: Result): string {
    return this.keys.get(solver) ?? solver;
  }

  private seenBy({ unseen = [], unchecked = [] }: SolverRecord): Set<string> {
    return new Set(this.cases.filter((id) => !unseen.includes(id) && !unchecked.includes(id)));
  }
}
