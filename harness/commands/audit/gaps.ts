// What a problem's tests miss, and the fewest new tests that close those gaps.

import type { Text } from "../../../words/phrase.ts";
import { phrase } from "../../../words/phrase.ts";
import type { AuditReport } from "../../model/audit-report.ts";
import type { Batch } from "../../model/batch.ts";
import type { Input } from "../../model/input.ts";
import type { Observer } from "../../model/observer.ts";
import type { Solver } from "../../model/solver.ts";
import type { Session } from "../../session/session.ts";
import type { Calibration } from "./calibration.ts";
import type { Candidate } from "./candidates.ts";
import { Candidates, LIMIT_FACTOR } from "./candidates.ts";
import { smallestCover } from "./cover.ts";
import { additionOf } from "./listing.ts";
import type { AuditedMutant } from "./mutants.ts";
import { withMutants } from "./mutants.ts";
import type { AuditedProgram, TestResults } from "./program.ts";

/** The bounds of a spec. */
export interface Bounds {
  /** The bounds that none of these inputs reaches. */
  unreachedBy(inputs: readonly Input[]): readonly Text[];
  /** Inputs that are likely to reach some bounds. */
  extremes(): Input[];
}

export interface PackageOptions extends Observer {
  /** Makes a time limit from the slowest accepted run, if none is stated. */
  readonly multiplier: number;
  /** Whether to make mutants even if there are wrong programs. */
  readonly mutates: boolean;
  readonly bounds?: Bounds;
}

type Gaps = Pick<AuditReport, "letThrough" | "additions" | "unreached" | "disputes">;

/** Chooses the fewest candidates that together catch every program and reach every bound that any candidate does. */
async function closeGaps(
  { problem }: Session,
  calibration: Calibration,
  candidates: Candidates,
  suspects: readonly { program: AuditedProgram; summary?: Text }[],
  bounds: Bounds | undefined,
): Promise<Gaps> {
  const unreached = bounds?.unreachedBy(calibration.tests.map(({ batch }) => batch.input())) ?? [];
  const reachedBy = (input: Input): Text[] => {
    const left = unreached.length > 0 ? bounds?.unreachedBy([input]) : undefined;
    return unreached.filter((bound) => left && !left.includes(bound));
  };
  const seen: Text[][] = [];
  for (const input of unreached.length > 0 ? (bounds?.extremes() ?? []) : []) {
    const reached = reachedBy(input);
    const isNew = reached.length > 0 && !seen.some((others) => reached.every((bound) => others.includes(bound)));
    if (isNew && (await candidates.add("bounds", input))) seen.push(reached);
  }
  const bySize = candidates.all.toSorted((a, b) => problem.compare(a.batch.input(), b.batch.input()));
  const closes = new Map(
    bySize.map((candidate) => [candidate, new Set<Text | AuditedProgram>(reachedBy(candidate.batch.input()))]),
  );
  for (const { program } of suspects) {
    const sessionFor = (solver: Solver): Session => calibration.sessionFor(solver, LIMIT_FACTOR.catching);
    const failed: TestResults<Candidate>["failed"] = [];
    for (const candidate of bySize) failed.push(...(await program.runTests(sessionFor, [candidate])).failed);
    for (const { test, verdict } of failed)
      if (verdict !== "TLE" || program.isCompiled || program.claim === "TLE") closes.get(test)?.add(program);
  }
  const isClosed = (gap: Text | AuditedProgram): boolean => [...closes.values()].some((gaps) => gaps.has(gap));
  const exposed = suspects.filter(({ program }) => isClosed(program));
  const cover = smallestCover([...exposed.map(({ program }) => program), ...unreached], closes);
  return {
    letThrough: exposed.map(({ program, summary }) => ({ solver: program.name, summary })),
    // A guessed bound is a bound only if the validator allows an input that reaches it.
    unreached: unreached.filter((bound) => !problem.about.guessed || isClosed(bound)),
    disputes: candidates.disputes,
    additions: bySize
      .filter((candidate) => cover.includes(candidate))
      .map((candidate) =>
        additionOf(
          candidate,
          exposed.flatMap(({ program }) => (closes.get(candidate)?.has(program) ? program.name : [])),
          unreached.filter((bound) => closes.get(candidate)?.has(bound)),
        ),
      ),
  };
}

export async function gapsIn(
  session: Session,
  calibration: Calibration,
  survivors: readonly AuditedProgram[],
  options: PackageOptions,
): Promise<Gaps> {
  const { problem, validator, generators, notes } = session;
  const { bounds } = options;
  const knowsValid = !problem.about.guessed || validator !== undefined || generators.length > 0;
  if (calibration.right.length === 0 || calibration.tests.length === 0 || !knowsValid) {
    notes.add(knowsValid ? phrase.audit.noRightProgram : phrase.audit.nothingValid);
    const inputs = calibration.tests.map(({ batch }) => batch.input());
    return {
      letThrough: [],
      additions: [],
      disputes: [],
      unreached: problem.about.guessed ? [] : [...(bounds?.unreachedBy(inputs) ?? [])],
    };
  }
  const candidates = new Candidates(session, calibration, options);
  try {
    options.progress?.(candidates.first.name, phrase.tried.auditing, 0);
    const probes = await candidates.probes();
    for (const program of survivors) {
      const firstFailed = async (tests: readonly { batch: Batch }[]): Promise<Batch | undefined> =>
        (await program.runTests(calibration.sessionFor, tests, () => true)).failed.find(
          ({ verdict }) => verdict !== "TLE",
        )?.test.batch;
      if (await firstFailed(candidates.all)) continue;
      await candidates.addAgainst(program, (await firstFailed(probes.map((batch) => ({ batch }))))?.input());
    }
    const close = (mutants: readonly AuditedMutant[]): Promise<Gaps> =>
      closeGaps(session, calibration, candidates, [...survivors.map((program) => ({ program })), ...mutants], bounds);
    return await (options.mutates ? withMutants(session, calibration, candidates, probes, close) : close([]));
  } finally {
    await candidates.release();
  }
}
