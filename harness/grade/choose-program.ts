// Which of a student's files is the program to grade.

import { phrase } from "../../words/phrase.ts";
import { Judge } from "../judge/judge.ts";
import { tokensOf } from "../judge/outcome.ts";
import { batchOf } from "../model/batch.ts";
import { COST } from "../model/input.ts";
import {
  CannotRun,
  DoesNotCompile,
  Inconclusive,
  identityOf,
  NothingToRun,
  SeveralPrograms,
  type Submission,
} from "../model/solver.ts";
import type { Problem, Sample } from "../problem.ts";
import { isAboutProgram, OTHER_SOURCE } from "../run/file-kinds.ts";
import { fileSubmission } from "../run/file-submissions.ts";
import { ListedNeighbours } from "../run/neighbours.ts";
import { linkedParts } from "../run/parts.ts";
import { TEXT_FILE } from "../run/pasted.ts";
import type { Session } from "../session/session.ts";
import type { Student } from "./roster.ts";

export interface Candidate {
  /** Its file, from the top of the class. */
  readonly name: string;
  readonly submission: Submission;
  /**
   * Set for a text file, which may be a report that quotes the program, and for an outdated upload or a source with no
   * main.
   */
  readonly losesTies: boolean;
}

export const SAMPLE_SECONDS = 2;
const MOST_SAMPLES = 5;
export const SHOWN_FILES = 8;

/** A few small samples, by which to tell what a program is for. The statement's own come first. */
export function samplesOf(problem: Problem): Sample[] {
  const small = problem.samples.filter(({ input }) => problem.size(input).cost <= COST.small);
  return (small.length > 0 ? small : problem.samples).slice(0, MOST_SAMPLES);
}

/** A student's possible programs. A binary may be stale, so it counts only if there is no source. */
export function candidatesOf({ files }: Student, session: Session): Candidate[] {
  const paths = files.map(({ path }) => path);
  const neighbours = new ListedNeighbours(paths);
  const parts = new Set(linkedParts(paths, neighbours, session.settings));
  const all = files.flatMap(({ path, name, isOutdated = false }) => {
    const submission = isAboutProgram(path) || parts.has(path) ? undefined : fileSubmission(path, neighbours, session);
    if (!submission || !(submission.language || OTHER_SOURCE.test(path))) return [];
    return {
      name,
      submission,
      losesTies: isOutdated || TEXT_FILE.test(path) || neighbours.linkageOf(path)?.hasMain === false,
    };
  });
  const sources = all.filter(({ submission }) => submission.language !== "executable");
  return sources.length > 0 ? sources : all;
}

/**
 * What a program does on the sample, likeliest solution first. "unknown" could not be run, and "answers" is a wrong
 * answer.
 */
const SAMPLE_RESULTS = ["right", "unknown", "answers", "fails", "other"] as const;
type SampleResult = (typeof SAMPLE_RESULTS)[number];

export interface Choice {
  readonly taken: Candidate;
  /** The programs that were not taken, each with its result on the sample. */
  readonly left: readonly { name: string; sampleResult: SampleResult | "copy" }[];
}

async function resultOnSample(submission: Submission, session: Session): Promise<SampleResult> {
  try {
    const { solver } = await submission.open();
    const [{ problem }, [sample]] = [session, samplesOf(session.problem)];
    if (!sample) return "unknown";
    const { status, parts } = await new Judge(solver, session)
      .decide(batchOf(problem, sample.input, sample.answer), SAMPLE_SECONDS)
      .finally(solver.release);
    if (status === "passed") return "right";
    const answers = new Set(problem.tokens(sample.answer).map((token) => token.toUpperCase()));
    // An answer may follow a prompt with no space between them.
    const isAnswer = (token: string): boolean => answers.has(token.toUpperCase().replace(/^.*\W/, ""));
    const runs = parts.map(({ run }) => run);
    if (runs.flatMap(tokensOf).some(isAnswer)) return "answers";
    return runs.every(({ ending }) => ending === "finished" || ending === "flood") ? "other" : "fails";
  } catch (error) {
    if (error instanceof DoesNotCompile || error instanceof SeveralPrograms) return "fails";
    if (error instanceof CannotRun) return "unknown";
    throw error;
  }
}

function nothingIn({ files, builds, troubles }: Student): NothingToRun {
  const names = [...files.map(({ name }) => name), ...builds.map(phrase.grade.buildFolder)];
  const listed = names.length > 0 || troubles.length === 0;
  const found = listed ? [phrase.grade.nothingAmong(names.slice(0, SHOWN_FILES), names.length - SHOWN_FILES)] : [];
  return new NothingToRun(phrase.grade.missing(phrase.report.clauses([...found, ...troubles])));
}

/** Picks the program to grade. Only the sample decides, never the score, and a tie is left to the teacher. */
export async function choose(student: Student, candidates: readonly Candidate[], session: Session): Promise<Choice> {
  if (student.lost.length > 0) throw new Inconclusive(phrase.grade.notWhole(student.lost.slice(0, SHOWN_FILES)));
  if (candidates.length === 0) throw nothingIn(student);
  if (candidates.length === 1) return { taken: candidates[0], left: [] };
  // Of identical copies the Map keeps the last, so sort `main.cpp` after `main (1).cpp`.
  const copies = candidates.toSorted(
    (a, b) => Number(b.losesTies) - Number(a.losesTies) || b.name.length - a.name.length,
  );
  const distinct = [...new Map(copies.map((one) => [identityOf(one.submission) ?? one.name, one])).values()];
  const results = new Map<Candidate, SampleResult>();
  for (const one of distinct.length > 1 ? distinct : [])
    results.set(one, await resultOnSample(one.submission, session));

  const rankOf = (one: Candidate): number =>
    2 * SAMPLE_RESULTS.indexOf(results.get(one) ?? "unknown") + Number(one.losesTies);
  const best = Math.min(...distinct.map(rankOf));
  const tied = distinct.filter((one) => rankOf(one) === best);
  const [taken] = tied;
  if (tied.length > 1)
    throw new Inconclusive(phrase.grade.unclear(tied.map(({ name }) => name).sort(), results.get(taken) === "right"));
  const others = candidates.filter((one) => one !== taken);
  return { taken, left: others.map((one) => ({ name: one.name, sampleResult: results.get(one) ?? "copy" })) };
}
