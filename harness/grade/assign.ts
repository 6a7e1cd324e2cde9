// Which of a student's programs is for which problem of a course.

import { basename } from "node:path";
import type { Text } from "../../words/phrase.ts";
import { phrase } from "../../words/phrase.ts";
import { Judge } from "../judge/judge.ts";
import { outOfResources } from "../judge/outcome.ts";
import { batchOf } from "../model/batch.ts";
import { CannotRun, DoesNotCompile, Inconclusive } from "../model/solver.ts";
import type { Session } from "../session/session.ts";
import type { Candidate } from "./choose-program.ts";
import { candidatesOf, SAMPLE_SECONDS, samplesOf } from "./choose-program.ts";
import type { NameMatch, ProblemNames } from "./problem-names.ts";
import type { Student, StudentFile } from "./roster.ts";

/** A student's programs for one problem. */
export interface Assignment {
  readonly programs: readonly string[];
  /** Why these programs were assigned to the problem, unless their names say so. */
  readonly note?: Text;
  /** If there are no programs: the unassigned ones, any of which may be meant for the problem. */
  readonly unplaced?: readonly string[];
}

type Match = NameMatch & { readonly isByFolder: boolean };

/** Below this share of a problem's samples, passing some may be chance. */
const LEAST_SHARE_PASSED = 0.5;

/**
 * The problem that a file's name points to, or else its nearest folder's. The student's own name in either is ignored.
 */
function matchOf({ name, path }: StudentFile, student: string, names: ProblemNames): Match | undefined {
  const parts = [...name.split("/").slice(0, -1), basename(path)].map((part) =>
    part.replace(/(?:\.[a-z+]{1,4})+$/i, "").replace(student, ""),
  );
  const matches = parts.toReversed().flatMap((part, at) => {
    const match = names.match(part);
    return match ? { ...match, isByFolder: at > 0 } : [];
  });
  return matches.find(({ isSure }) => isSure) ?? matches[0];
}

async function sharePassed({ submission }: Candidate, session: Session): Promise<number> {
  const samples = samplesOf(session.problem);
  try {
    const { solver } = await submission.open();
    const judge = new Judge(solver, session);
    let passed = 0;
    for (const { input, answer } of samples) {
      const { status, parts } = await judge.decide(batchOf(session.problem, input, answer), SAMPLE_SECONDS, () => true);
      if (status === "passed") passed++;
      // A program for another problem may hang on every sample, so stop at the first timeout.
      else if (parts.some(outOfResources)) break;
    }
    await solver.release?.();
    return passed / (samples.length || 1);
  } catch (error) {
    if (error instanceof DoesNotCompile || error instanceof CannotRun || error instanceof Inconclusive) return 0;
    throw error;
  }
}

/** Assigns one student's programs to the problems of a course. */
export class Assigner {
  private readonly matches = new Map<string, Match | undefined>();
  /** For each program, the share of each problem's samples that it passes. */
  private readonly passes = new Map<string, Map<string, number>>();

  constructor(
    readonly student: Student,
    private readonly names: ProblemNames,
  ) {}

  /** Call this once for each problem. It runs the samples only on programs whose names do not settle their problem. */
  async tryOn(problem: string, session: Session): Promise<void> {
    const { student, names, matches, passes } = this;
    const candidates = candidatesOf(student, session);
    for (const file of student.files)
      if (candidates.some(({ name }) => name === file.name)) matches.set(file.name, matchOf(file, student.name, names));
    // A folder that holds several programs may hold another problem's too.
    const shared = names.names.map((one) => this.named(one)).filter(({ length }) => length > 1);
    for (const [program, match] of matches)
      if (match?.isByFolder && shared.flat().includes(program)) matches.set(program, { ...match, isSure: false });
    if (this.named(problem).length > 0) return;
    for (const one of candidates.filter(({ name }) => !matches.get(name)?.isSure))
      passes.set(one.name, (passes.get(one.name) ?? new Map()).set(problem, await sharePassed(one, session)));
  }

  /** By name, then by the samples, then by a hint in the name, and last if one program and one problem are left. */
  assignments(): Map<string, Assignment> {
    const assigned = new Map<string, Assignment>();
    let left = [...this.matches.keys()];
    const assign = (problemOf: (program: string) => string | undefined, note?: (program: string) => Text): void => {
      for (const problem of this.names.names.filter((one) => !assigned.has(one))) {
        const programs = left.filter((program) => problemOf(program) === problem);
        if (programs.length > 0) assigned.set(problem, { programs, note: note?.(programs.join(", ")) });
        left = left.filter((program) => !programs.includes(program));
      }
    };
    assign((program) => (this.matches.get(program)?.isSure ? this.matches.get(program)?.problem : undefined));
    assign((program) => this.bestFor(program), phrase.grade.bySamples);
    assign((program) => this.matches.get(program)?.problem);
    left = left.filter((program) => !this.matches.get(program)?.isByFolder);
    const open = this.names.names.filter((problem) => !assigned.has(problem));
    if (open.length === 1 && left.length === 1) assign(() => open[0], phrase.grade.byElimination);
    for (const problem of open.filter((one) => !assigned.has(one)))
      assigned.set(problem, { programs: [], unplaced: left });
    return assigned;
  }

  private named(problem: string): string[] {
    return [...this.matches].flatMap(([program, match]) => (match?.isSure && match.problem === problem ? program : []));
  }

  private bestFor(program: string): string | undefined {
    const [best, next] = [...(this.passes.get(program) ?? [])].sort(([, a], [, b]) => b - a);
    return best && best[1] >= LEAST_SHARE_PASSED && best[1] !== next?.[1] ? best[0] : undefined;
  }
}
