import { existsSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import * as v from "valibot";
import { UserError } from "../../text/user-error.ts";
import { phrase } from "../../words/phrase.ts";
import type { CaseSummary, Change, Result } from "../model/report.ts";
import { VERDICTS } from "../model/report.ts";
import type { Submission } from "../model/solver.ts";
import type { Problem } from "../problem.ts";
import { FORMAT, readStored } from "./stored.ts";
import { writeWhole } from "./write-whole.ts";

const RECORD_SCHEMA = v.object({
  solver: v.string(),
  /** A student's class, as a path from the baseline's folder. */
  class: v.optional(v.string()),
  verdict: v.picklist(VERDICTS),
  failed: v.array(v.string()),
  /** Cases that the solver was never run on, because it was absent from the last update. */
  unseen: v.optional(v.array(v.string())),
  /** Cases that the solver was run on, and neither passed nor failed. */
  unchecked: v.optional(v.array(v.string())),
});

const SCHEMA = v.object({
  format: v.literal(FORMAT),
  /** Absent for the built-in problem. */
  problem: v.optional(v.string()),
  cases: v.record(v.string(), v.string()),
  solvers: v.array(RECORD_SCHEMA),
});

type SolverRecord = v.InferOutput<typeof RECORD_SCHEMA>;

/** Where a run's solvers came from. */
export interface Origin {
  /** The class that was marked, if the solvers are students. */
  readonly classPath?: string;
  /** Everyone in that class, including those who were left out of the run. */
  roster?(): Promise<readonly string[]>;
}

const PATH_KEY = /^\.\.?\//;

function byText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** A stored record of which cases each solver fails, against which a later run finds regressions. */
export class Baseline {
  /** The name of each case, by its id. */
  private readonly cases: Readonly<Record<string, string>>;
  private readonly records: ReadonlyMap<string, SolverRecord>;
  private readonly keys: ReadonlyMap<string, string>;

  constructor(
    private readonly path: string,
    private readonly problem: Pick<Problem, "storedAs">,
    submissions: readonly Submission[],
    mayBeMissing: boolean,
  ) {
    if (!existsSync(path) && !mayBeMissing) throw new UserError(phrase.fileError.noBaseline(path));
    const stored = existsSync(path)
      ? readStored(path, "baseline", SCHEMA)
      : { problem: problem.storedAs, cases: {}, solvers: [] };
    if (stored.problem !== problem.storedAs) {
      const [before, current] = [stored.problem, problem.storedAs].map((id) =>
        id ? phrase.fileError.namedProblem(id) : phrase.fileError.builtInProblem,
      );
      throw new UserError(phrase.fileError.baselineOfOtherProblem(path, before, current));
    }
    this.cases = stored.cases;
    this.records = new Map(stored.solvers.map((record) => [record.solver, record]));
    this.keys = new Map(
      submissions.map(({ name, path: file }) => [name, file === undefined ? name : this.relativePathOf(file)]),
    );
  }

  changeOf(result: Result, cases: readonly CaseSummary[]): Change {
    const nothing = { solver: result.solver, broken: [], mended: [], unseen: [], unchecked: [] };
    const record = this.records.get(this.keyOf(result));
    if (!result.failedCases) return { ...nothing, status: "not-run", regression: false };
    const isUnchecked = (id: string): boolean => result.uncheckedCases?.includes(id) ?? false;
    const unchecked = cases.filter(({ id }) => isUnchecked(id)).map(({ name }) => name);
    const isIncomplete = result.verdict === "INCOMPLETE";
    if (!record) {
      const unseen = cases.filter(({ id }) => result.failedCases?.[id]).map(({ name }) => name);
      return { ...nothing, status: isIncomplete ? "not-run" : "new", regression: unseen.length > 0, unseen, unchecked };
    }

    const seen = this.seenBy(record);
    const names = (test: (fails: boolean, failed: boolean, id: string) => boolean): string[] =>
      cases
        .filter(({ id }) => test(result.failedCases?.[id] !== undefined, record.failed.includes(id), id))
        .map(({ name }) => name);
    const broken = names((fails, failed, id) => fails && !failed && seen.has(id));
    const mended = names((fails, failed, id) => failed && !fails && !isUnchecked(id));
    const unseen = names((fails, _failed, id) => fails && !seen.has(id));
    const regression = broken.length > 0 || (unseen.length > 0 && record.failed.length === 0);
    const lostCoverage = names((_fails, failed, id) => isUnchecked(id) && !failed && seen.has(id)).length > 0;
    const fixed = result.verdict === "AC" && mended.length > 0;
    return {
      solver: result.solver,
      status: regression ? "newly-failing" : isIncomplete || lostCoverage ? "not-run" : fixed ? "fixed" : "unchanged",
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

  /** A solver that this run did not test keeps its record, unless it no longer exists. */
  async update(results: readonly Result[], cases: readonly CaseSummary[], origin: Origin = {}): Promise<void> {
    const tested = results.filter(({ failedCases }) => failedCases);
    const replaced = new Set(tested.map((result) => this.keyOf(result)));
    const classKey = origin.classPath && this.relativePathOf(origin.classPath);
    const others = [...this.records.values()].filter(({ solver }) => !replaced.has(solver));
    const roster = others.length > 0 ? await origin.roster?.() : undefined;
    const kept = others.filter(({ solver, class: own }) =>
      own === undefined ? this.mayExist(solver) : own !== classKey || roster?.includes(solver),
    );

    const run = new Set(cases.map(({ id }) => id));
    const stillUsed = Object.entries(this.cases).filter(([id]) => kept.some(({ unseen }) => !unseen?.includes(id)));
    const names = new Map([...stillUsed, ...cases.map(({ id, name }) => [id, name] as const)]);
    const idsWhere = (test: (id: string) => unknown): string[] => [...names.keys()].filter(test).sort(byText);
    const unlessEmpty = (ids: string[]): string[] | undefined => (ids.length > 0 ? ids : undefined);
    const solvers: SolverRecord[] = [
      ...tested.map((result) => ({
        solver: this.keyOf(result),
        class: classKey,
        verdict: result.verdict,
        failed: idsWhere((id) => result.failedCases?.[id]),
        unseen: unlessEmpty(idsWhere((id) => !run.has(id))),
        unchecked: unlessEmpty(idsWhere((id) => result.uncheckedCases?.includes(id))),
      })),
      ...kept.map((old) => ({
        ...old,
        unseen: unlessEmpty(idsWhere((id) => !(id in this.cases) || old.unseen?.includes(id))),
      })),
    ];
    // One id or name on each line, in a fixed order, so that the file diffs well.
    const stored = {
      format: FORMAT,
      problem: this.problem.storedAs,
      cases: Object.fromEntries([...names].sort(([, a], [, b]) => byText(a, b))),
      solvers: solvers.sort((a, b) => byText(a.solver, b.solver)),
    };
    await writeWhole(this.path, `${JSON.stringify(stored, null, 2)}\n`);
  }

  /**
   * A built-in solver always exists. A command may look like a path, but has arguments and starts from the working
   * folder.
   */
  private mayExist(solver: string): boolean {
    const places = [resolve(dirname(this.path), solver), solver.split(" ")[0]];
    return !PATH_KEY.test(solver) || places.some((place) => existsSync(place));
  }

  /** Relative to the baseline, so that the key holds in any checkout and from any working folder. */
  private relativePathOf(file: string): string {
    const steps = relative(dirname(resolve(this.path)), resolve(file)).split(sep);
    return [...(steps[0] === ".." ? [] : ["."]), ...steps].join("/");
  }

  private keyOf({ solver }: Result): string {
    return this.keys.get(solver) ?? solver;
  }

  private seenBy({ unseen = [], unchecked = [] }: SolverRecord): Set<string> {
    return new Set(Object.keys(this.cases).filter((id) => !unseen.includes(id) && !unchecked.includes(id)));
  }
}
