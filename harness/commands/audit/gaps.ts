// What a problem's tests miss, and the fewest tests that would mend that.

import type { Text } from "../../../words/phrase.ts";
import { phrase } from "../../../words/phrase.ts";
import type { AuditReport } from "../../model/audit-report.ts";
import type { Batch } from "../../model/batch.ts";
import type { Input } from "../../model/input.ts";
import type { Observer } from "../../model/observer.ts";
import type { Solver } from "../../model/solver.ts";
import type { Session } from "../../session/session.ts";
import type { Standard } from "./accepted.ts";
import { smallestCover } from "./cover.ts";
import type { Entrant, Showing } from "./entrant.ts";
import { additionOf } from "./listing.ts";
import type { MutantEntrant } from "./mutants.ts";
import { withMutants } from "./mutants.ts";
import type { Offer } from "./offers.ts";
import { Offers, TOO_SLOW } from "./offers.ts";

/** The bounds of a spec. */
export interface Bounds {
  /** Those that none of these inputs reaches. */
  unreachedBy(inputs: readonly Input[]): readonly Text[];
  /** Inputs that may well reach some. */
  extremes(): Promise<Input[]>;
}

export interface PackageOptions extends Observer {
  /** Makes a time limit from the slowest accepted run, if none is stated. */
  readonly multiplier: number;
  /** Whether to make mutants even if there are wrong programs. */
  readonly mutates: boolean;
  readonly bounds?: Bounds;
}

type Gaps = Pick<AuditReport, "letThrough" | "additions" | "unreached" | "disputes">;

/** The fewest offers that catch all that can be caught, and reach all that can be reached. */
async function closing(
  { problem }: Session,
  standard: Standard,
  offers: Offers,
  suspects: readonly { entrant: Entrant; summary?: Text }[],
  bounds: Bounds | undefined,
): Promise<Gaps> {
  const unreached = bounds?.unreachedBy(standard.tests.map(({ batch }) => batch.input())) ?? [];
  const reachedBy = (input: Input): Text[] => {
    const left = unreached.length > 0 ? bounds?.unreachedBy([input]) : undefined;
    return unreached.filter((bound) => left && !left.includes(bound));
  };
  const seen: Text[][] = [];
  for (const input of unreached.length > 0 ? ((await bounds?.extremes()) ?? []) : []) {
    const reached = reachedBy(input);
    const isNew = reached.length > 0 && !seen.some((others) => reached.every((bound) => others.includes(bound)));
    if (isNew && (await offers.add("bounds", input))) seen.push(reached);
  }
  const bySize = offers.all.toSorted((a, b) => problem.compare(a.batch.input(), b.batch.input()));
  const closes = new Map(bySize.map((offer) => [offer, new Set<Text | Entrant>(reachedBy(offer.batch.input()))]));
  for (const { entrant } of suspects) {
    const sessionFor = (solver: Solver): Session => standard.sessionFor(solver, TOO_SLOW.caught);
    const failed: Showing<Offer>["failed"] = [];
    for (const offer of bySize) failed.push(...(await entrant.take(sessionFor, [offer])).failed);
    for (const { test, verdict } of failed)
      if (verdict !== "TLE" || entrant.isCompiled || entrant.claim === "TLE") closes.get(test)?.add(entrant);
  }
  const isClosed = (gap: Text | Entrant): boolean => [...closes.values()].some((gaps) => gaps.has(gap));
  const exposed = suspects.filter(({ entrant }) => isClosed(entrant));
  const cover = smallestCover([...exposed.map(({ entrant }) => entrant), ...unreached], closes);
  return {
    letThrough: exposed.map(({ entrant, summary }) => ({ solver: entrant.name, summary })),
    // A guessed bound is a bound only if the validator allows an input that reaches it.
    unreached: unreached.filter((bound) => !problem.about.guessed || isClosed(bound)),
    disputes: offers.disputes,
    additions: bySize
      .filter((offer) => cover.includes(offer))
      .map((offer) =>
        additionOf(
          offer,
          exposed.flatMap(({ entrant }) => (closes.get(offer)?.has(entrant) ? entrant.name : [])),
          unreached.filter((bound) => closes.get(offer)?.has(bound)),
        ),
      ),
  };
}

export async function gapsIn(
  session: Session,
  standard: Standard,
  survivors: readonly Entrant[],
  options: PackageOptions,
): Promise<Gaps> {
  const { problem, validator, generators, notes } = session;
  const { bounds } = options;
  const knowsValid = !problem.about.guessed || validator !== undefined || generators.length > 0;
  if (standard.right.length === 0 || standard.tests.length === 0 || !knowsValid) {
    notes.add(knowsValid ? phrase.audit.noRightProgram : phrase.audit.nothingValid);
    const inputs = standard.tests.map(({ batch }) => batch.input());
    return {
      letThrough: [],
      additions: [],
      disputes: [],
      unreached: problem.about.guessed ? [] : [...(bounds?.unreachedBy(inputs) ?? [])],
    };
  }
  const offers = new Offers(session, standard, options);
  try {
    options.progress?.(offers.first.name, phrase.tried.auditing, 0);
    const probes = await offers.probes();
    for (const entrant of survivors) {
      const firstFailed = async (tests: readonly { batch: Batch }[]): Promise<Batch | undefined> =>
        (await entrant.take(standard.sessionFor, tests, () => true)).failed.find(({ verdict }) => verdict !== "TLE")
          ?.test.batch;
      if (await firstFailed(offers.all)) continue;
      await offers.against(entrant, (await firstFailed(probes.map((batch) => ({ batch }))))?.input());
    }
    const close = (mutants: readonly MutantEntrant[]): Promise<Gaps> =>
      closing(session, standard, offers, [...survivors.map((entrant) => ({ entrant })), ...mutants], bounds);
    return await (options.mutates ? withMutants(session, standard, offers, probes, close) : close([]));
  } finally {
    await offers.rest();
  }
}
