// No program is blamed on a short limit or on a shared process: the final case runs alone, at the full limit.
import type { Input } from "../../puzzle/board.ts";
import { BOUNDS, LARGE_CELLS } from "../../puzzle/rules.ts";
import { repeatLastQuery } from "../../puzzle/select.ts";
import type { Finding } from "../model/report.ts";
import type { Examiner } from "./judge.ts";
import { type Outcome, outOfResources } from "./outcome.ts";

export interface Confirmed {
  readonly outcome: Outcome;
  /** Whether it is the smallest of the trail, and not one that we had to fall back on. */
  readonly isSmallest: boolean;
  readonly unstable?: Finding["unstable"];
}

const FEW_BOARDS = 4;

/** Enough boards make any program slow or large. */
function mayCharge({ trouble, batch }: Outcome): boolean {
  return batch.boards === 1 || (trouble === "timeout" && batch.boards <= FEW_BOARDS && batch.cells <= LARGE_CELLS);
}

async function confirmHang(examiner: Examiner, trail: readonly Outcome[]): Promise<Confirmed | undefined> {
  const smallest = trail[trail.length - 1];
  for (const suspect of new Set([smallest, trail[0]].filter(mayCharge))) {
    const input: Input = suspect.batch.input();
    const once = await examiner.try(input, "full");
    if (outOfResources(once) && mayCharge(once)) return { outcome: once, isSmallest: suspect === smallest };
    examiner.pace.allow(once.run.cpuSeconds);
    // Repeating a query that does finish is a hunt for slowness, which the user may have turned off.
    const { large } = examiner.session.settings;
    if (!large || once.expected.length > 1 || once.run.cpuSeconds * BOUNDS.queries < examiner.limits.cpuSeconds)
      continue;
    const repeated = await examiner.try([repeatLastQuery(input[0], BOUNDS.queries)], "full");
    if (repeated.trouble === "timeout") return { outcome: repeated, isSmallest: false };
  }
  return undefined;
}

async function repeat(examiner: Examiner, { batch }: Outcome, times: number): Promise<Outcome[]> {
  return Promise.all(Array.from({ length: times }, () => examiner.try(batch, "full")));
}

/** `trail` holds the failures of one shrink, largest first. Nothing, if the program is not to blame after all. */
export async function confirm(examiner: Examiner, trail: readonly Outcome[]): Promise<Confirmed | undefined> {
  const smallest = trail[trail.length - 1];
  if (smallest.trouble === "timeout") return confirmHang(examiner, trail);
  if (smallest.trouble === "memory" && !mayCharge(smallest)) return undefined;

  const costly =
    examiner.solver.runtime === "built-in" ||
    smallest.batch.cells > LARGE_CELLS ||
    outOfResources(smallest) ||
    smallest.trouble === "flood";
  const [first, more] = costly ? [1, 4] : examiner.startsFast ? [10, 40] : [5, 15];
  const runs = await repeat(examiner, smallest, first);
  if (runs.every(({ failed }) => failed)) return { outcome: runs[0], isSmallest: true };

  // The same input went both ways. A rare failure may show more often before it was shrunk.
  for (const suspect of new Set([smallest, trail[trail.length >> 1], trail[0]])) {
    const all = [...(suspect === smallest ? runs : []), ...(await repeat(examiner, suspect, more))];
    const failures = all.filter((outcome) => outcome.failed && (!outOfResources(outcome) || mayCharge(outcome)));
    if (failures.length === 0) continue;
    return {
      outcome: failures[0],
      isSmallest: false,
      unstable: failures.length < all.length ? { failed: failures.length, runs: all.length } : undefined,
    };
  }
  // Seen once and never again. A kill or a brush with the memory limit may be the machine's doing, but an answer is the program's own.
  const [seen] = trail;
  if (outOfResources(seen) || seen.run.detail?.startsWith("SIGKILL")) return undefined;
  return {
    outcome: seen,
    isSmallest: false,
    unstable: { failed: 1, runs: more + 1 + (seen === smallest ? first : 0) },
  };
}
