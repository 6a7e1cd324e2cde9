// The user's reference programs, which give the expected answers. They take time, and may crash, hang or disagree.

import { LRUCache } from "lru-cache";
import { UserError } from "../../text/user-error.ts";
import type { Text } from "../../words/phrase.ts";
import { phrase } from "../../words/phrase.ts";
import type { Batch } from "../model/batch.ts";
import { batchOf } from "../model/batch.ts";
import type { Answer, Input } from "../model/input.ts";
import { COST } from "../model/input.ts";
import { limitsFor, limitsUnder } from "../model/limits.ts";
import type { Limits, Run, Solver, Submission } from "../model/solver.ts";
import { InconsistentReference, identityOf } from "../model/solver.ts";
import type { Oracle, ReferenceAnswer, Session } from "../session/session.ts";
import { compare } from "./compare.ts";
import { exampleOf, messageOf } from "./message.ts";
import { hasFailure, outOfResources, secondsSpent } from "./outcome.ts";
import { Starter } from "./starter.ts";
import { AdaptiveTimeout } from "./timeouts.ts";
import { leavesUnread } from "./unread-input.ts";

/** A reference may be a brute force, and waiting longer would take it little further. */
const LEAST_SECONDS = 5;
/** A reference need not be as fast as the statement asks, so it gets this many times the stated limit. */
const STATED_LIMIT_FACTOR = 3;
/**
 * The timeout for a reference that has timed out before. It is likely to again, and some input is unchecked already.
 */
const SECONDS_ONCE_SLOW = 1;
/** An output may well have a 64-bit number for each value of the input. */
const BYTES_PER_VALUE = 21;
const MOST_ASKED_ALONE = 16;
const MOST_CACHED = 20_000;
/** What C, Python and Java print after a division of 0 by 0. */
const NAN = /^-?(?:nan|NaN)$/;
const NO_ANSWER: ReferenceAnswer = { seconds: 0 };

interface ReferenceProgram extends Pick<Submission, "name" | "openSanitized">, Partial<Pick<Submission, "identity">> {
  readonly solver: Solver;
}

/** What is known of the reference on one input. */
interface CacheEntry {
  truth?: Promise<ReferenceAnswer>;
  /** The warm run that gave the answer, until a plain run confirms it. */
  warm?: { readonly program: ReferenceProgram; readonly run: Run };
  isDoubtful?: Promise<boolean>;
}

export class Reference<Case = unknown> implements Oracle<Case> {
  readonly startsSlowly: boolean;
  private hasBeenSlow = false;
  private readsEveryCase = false;
  /**
   * Set once the reference exceeds a limit on a trivial input. Inputs that it cannot answer are then set aside, and not
   * just left uncompared.
   */
  private isFaulty = false;
  /** Cases that were too large for the reference. It is not run on a case that outgrows one of them. */
  private readonly tooLarge: Case[] = [];
  private sanitized: Promise<Solver | undefined> | undefined;
  private readsSamplesWhole: Promise<boolean> | undefined;
  /**
   * Large inputs are cached by batch. Small ones are cached by text, as each shrink and each solver makes them again.
   */
  private readonly largeCache = new WeakMap<Batch<Case>, CacheEntry>();
  private readonly smallCache = new LRUCache<string, CacheEntry>({ max: MOST_CACHED });
  private readonly starters = new Map<Solver, Starter>();
  private readonly timeouts: Map<ReferenceProgram, AdaptiveTimeout>;

  constructor(
    private readonly session: Session<Case>,
    private readonly programs: readonly ReferenceProgram[],
    readonly name: Text = programs.map((program) => program.name).join(", "),
  ) {
    this.startsSlowly = programs.some(({ solver }) => solver.startsSlowly);
    this.timeouts = new Map(programs.map((program) => [program, new AdaptiveTimeout(!program.solver.startsSlowly)]));
  }

  is(submission: Submission): boolean {
    const [{ identity }, other] = this.programs;
    return !other && identity !== undefined && identityOf({ identity }) === (identityOf(submission) ?? "");
  }

  /** The reference runs once for each input, however many solvers get that input. */
  answer(batch: Batch<Case>): Promise<ReferenceAnswer> {
    // A test's own answer stands, but not a built-in answer, which the user has asked to replace with this reference.
    if (batch.answer && !batch.problem.answer) return Promise.resolve({ expected: batch.answer, seconds: 0 });
    if (this.isBeyondReach(batch.input)) return Promise.resolve(this.outOfReach(0));
    const entry = this.entryFor(batch);
    entry.truth ??= this.ask(batch);
    return entry.truth;
  }

  async verifiedAnswer(batch: Batch<Case>): Promise<Answer | undefined> {
    const { problem, settings } = this.session;
    if (this.isBeyondReach(batch.input)) return undefined;
    let answer: Answer | undefined;
    const seconds = this.isFaulty && batch.cost <= COST.large ? SECONDS_ONCE_SLOW : Number.POSITIVE_INFINITY;
    for (const program of this.programs) {
      const { run } = await this.run(program, batch, seconds);
      const own = run.ending === "finished" ? problem.answerIn(run, batch) : undefined;
      if (!own) return void (batch.cases === 1 && this.failureOn(batch, program, run, 0));
      // A test is unfair if the reference itself exceeds the limit on this machine.
      if (run.cpuSeconds > limitsFor(program.solver, problem, settings).cpuSeconds) return undefined;
      if (answer && hasFailure(await compare(this.session, run, answer, batch))) return undefined;
      answer ??= own;
      const alone = await this.eachAlone(batch);
      if (alone) await this.requireEveryCase(batch, answer);
      const joined = alone && problem.joined?.(alone, run);
      if (joined && hasFailure(problem.check(run, joined, false, batch))) throw this.inconsistentOn(batch);
    }
    const sanitized = this.programs.length === 1 ? await this.runSanitized(batch) : undefined;
    if (sanitized?.ending !== "undefined-behaviour")
      return answer && problem.tokens(answer).length > 0 ? answer : undefined;
    this.noteUndefinedBehaviour(sanitized, batch);
    return undefined;
  }

  runAhead(batches: readonly Batch<Case>[]): void {
    const fresh = batches.filter((batch) => !this.entryFor(batch).truth && !this.isBeyondReach(batch.input));
    for (const program of this.programs) this.starterOf(program).runAhead(fresh, this.limitsOf(program));
  }

  async confirmsWarmAnswer(batch: Batch<Case>): Promise<boolean> {
    const entry = this.entryFor(batch);
    if (!entry.warm) return true;
    const { program, run } = entry.warm;
    const plain = await this.starterOf(program).confirm(batch, this.limitsOf(program), run);
    const isSame = plain.ending === "finished" && !hasFailure(await compare(this.session, plain, run.output, batch));
    if (isSame) entry.warm = undefined;
    return isSame;
  }

  /**
   * Double-checks an answer that a solver disputes. A brute force that shifts by n, or has room for 20 items, is
   * silently wrong on a larger input.
   */
  async recheck(batch: Batch<Case>, disputed: Run): Promise<ReferenceAnswer | undefined> {
    const { problem } = this.session;
    const alone = await this.eachAlone(batch);
    const agrees = (run: Run): boolean => {
      const joined = alone && problem.joined?.(alone, run);
      return joined !== undefined && !hasFailure(problem.check(run, joined, false, batch));
    };
    const { expected: output } = await this.answer(batch);
    if (output && agrees(disputed) && !agrees({ ...disputed, output })) throw this.inconsistentOn(batch);
    if (this.programs.length > 1 || this.isTrivial(batch)) return undefined;
    const run = await this.runSanitized(batch);
    if (run?.ending !== "undefined-behaviour") return undefined;
    if (batch.cases > 1) return NO_ANSWER;
    this.noteUndefinedBehaviour(run, batch);
    this.tooLarge.push(batch.input()[0]);
    return this.outOfReach(0);
  }

  suggestsInvalid(batch: Batch<Case>): Promise<boolean> {
    const entry = this.entryFor(batch);
    entry.isDoubtful ??= this.looksInvalid(batch);
    return entry.isDoubtful;
  }

  private entryFor(batch: Batch<Case>): CacheEntry {
    const key = batch.cost <= COST.small ? Buffer.from(batch.text()).toString() : undefined;
    const entry = (key === undefined ? this.largeCache.get(batch) : this.smallCache.get(key)) ?? {};
    if (key === undefined) this.largeCache.set(batch, entry);
    else this.smallCache.set(key, entry);
    return entry;
  }

  /** Whether the reference trips a sanitizer, leaves input unread or prints NaN, which it does on no sample. */
  private async looksInvalid(batch: Batch<Case>): Promise<boolean> {
    const { problem } = this.session;
    const leavesInputUnread = (one: Batch<Case>): Promise<boolean> =>
      leavesUnread(one, async (padded) => (await this.run(this.programs[0], padded, LEAST_SECONDS)).run);
    const samples = problem.samples.filter(({ input }) => !problem.size(input).isHeavy).slice(0, MOST_ASKED_ALONE);
    this.readsSamplesWhole ??= Promise.all(samples.map(({ input }) => leavesInputUnread(batchOf(problem, input)))).then(
      (all) => !all.includes(true),
    );
    const [run, isUnread] = await Promise.all([
      this.runSanitized(batch),
      (await this.readsSamplesWhole) && leavesInputUnread(batch),
    ]);
    const isUndefined = run?.ending === "undefined-behaviour";
    if (batch.cases === 1 && isUndefined) this.noteUndefinedBehaviour(run, batch);
    if (batch.cases === 1 && isUnread) this.noteOnce("unread", phrase.note.againstUnread(this.name), batch);
    const hasNan = (answer: Answer | undefined): boolean =>
      answer !== undefined && problem.tokens(answer).some((word) => NAN.test(word));
    const hasNewNan =
      hasNan((await this.answer(batch)).expected) && !problem.samples.some(({ answer }) => hasNan(answer));
    return isUndefined || isUnread || hasNewNan;
  }

  /** Throws unless each program gets the samples right. A brute force may leave the large ones unfinished. */
  async requireSamples(): Promise<void> {
    const { problem } = this.session;
    const smallestFirst = problem.samples.toSorted((a, b) => problem.compare(a.input, b.input));
    for (const program of this.programs) {
      for (const { name, input, answer } of smallestFirst) {
        const batch = batchOf(problem, input);
        const { run, seconds } = await this.run(program, batch, Number.POSITIVE_INFINITY);
        const comparison = await compare(this.session, run, answer, batch);
        if (outOfResources(comparison) && batch.cost > COST.small) break;
        if (!hasFailure(comparison)) continue;
        const outcome = { ...comparison, batch, run, seconds, expected: answer, referenceSeconds: 0 };
        const advice = run.ending === "finished" && !this.session.checker ? phrase.judgeError.mayNeedChecker : [];
        const sentences = [messageOf(outcome, this.limitsOf(program)), run.detail ?? [], advice].flat();
        throw new UserError(phrase.judgeError.referenceFails(program.name, name, phrase.report.sentences(sentences)));
      }
    }
  }

  async release(): Promise<void> {
    const sanitized = await this.sanitized?.catch(() => undefined);
    await Promise.all([...this.programs.map(({ solver }) => solver), sanitized].map((solver) => solver?.release?.()));
  }

  private async runSanitized(batch: Batch<Case>): Promise<Run | undefined> {
    this.sanitized ??= this.openSanitized();
    const solver = await this.sanitized;
    return solver && (await this.run({ ...this.programs[0], solver }, batch, LEAST_SECONDS)).run;
  }

  /**
   * Undefined if the sanitizers complain even on a sample that the reference gets right, as their reports then mean
   * little.
   */
  private async openSanitized(): Promise<Solver | undefined> {
    const { problem } = this.session;
    const solver = await this.programs[0].openSanitized?.();
    if (!solver) return undefined;
    for (const { input } of problem.samples.filter((sample) => !problem.size(sample.input).isHeavy)) {
      const { run } = await this.run({ ...this.programs[0], solver }, batchOf(problem, input), LEAST_SECONDS);
      if (run.ending === "undefined-behaviour") return void (await solver.release?.());
    }
    return solver;
  }

  /** The reference's answer to each case of a small batch, from a separate run of that case. */
  private async eachAlone(batch: Batch<Case>): Promise<Answer[] | undefined> {
    const { problem, checker } = this.session;
    if (!problem.joined || problem.needsChecker || checker || batch.cases < 2 || batch.cases > MOST_ASKED_ALONE)
      return undefined;
    const truths = await Promise.all(batch.input().map((one) => this.answer(batchOf(problem, [one]))));
    const answers = truths.flatMap(({ expected }) => (expected ? [expected] : []));
    return answers.length === batch.cases ? answers : undefined;
  }

  /** Throws if the reference stops after the first case, as it would agree with any solver that does the same. */
  private async requireEveryCase(batch: Batch<Case>, answer: Answer): Promise<void> {
    const { tokens } = this.session.problem;
    const [first, ...others] = ((await this.eachAlone(batch)) ?? []).map(tokens);
    if (!others.some(({ length }) => length > 0)) return;
    if (tokens(answer).join() === first.join()) throw this.inconsistentOn(batch);
    this.readsEveryCase = true;
  }

  private inconsistentOn(batch: Batch<Case>): InconsistentReference {
    return new InconsistentReference(phrase.reason.referenceNeedsReset(this.name, exampleOf(batch)));
  }

  private isTrivial(batch: Batch<Case>): boolean {
    const { reach } = this.session.problem;
    return !reach || batch.input().every(reach.isTrivial);
  }

  private isBeyondReach(input: () => Input<Case>): boolean {
    const { reach } = this.session.problem;
    return this.tooLarge.some((known) => input().some((one) => reach?.outgrows(one, known)));
  }

  private outOfReach(seconds: number): ReferenceAnswer {
    return { seconds, beyondReach: this.isFaulty ? undefined : phrase.note.beyondReach(this.name) };
  }

  private async ask(batch: Batch<Case>): Promise<ReferenceAnswer> {
    const { problem, notes } = this.session;
    let [expected, seconds]: [Answer | undefined, number] = [undefined, 0];
    for (const program of this.programs) {
      // The judge splits a batch that gets no answer, so many cases need not be waited for.
      const forMany = this.timeouts.get(program)?.secondsFor(batch) ?? 0;
      const forOne = this.hasBeenSlow ? Math.max(forMany, SECONDS_ONCE_SLOW) : Number.POSITIVE_INFINITY;
      const spent = await this.run(program, batch, batch.cases > 1 ? forMany : forOne, "cheapest");
      const { run } = spent;
      seconds += secondsSpent(spent);
      const own = run.ending === "finished" ? problem.answerIn(run, batch) : undefined;
      if (!own) return batch.cases === 1 ? this.failureOn(batch, program, run, seconds) : { seconds };
      const differsFrom = async (other: Answer): Promise<boolean> =>
        hasFailure(await compare(this.session, run, other, batch));
      if (batch.answer && (await differsFrom(batch.answer))) notes.add(phrase.note.againstWrong(program.name));
      if (expected && (await differsFrom(expected))) {
        if (batch.cases === 1) this.noteOnce("disagreement", phrase.note.referencesDisagree(this.name), batch);
        return { seconds };
      }
      if (!expected && run.isWarm) this.entryFor(batch).warm = { program, run };
      expected ??= own;
    }
    if (expected && !this.readsEveryCase) await this.requireEveryCase(batch, expected);
    return { expected, seconds };
  }

  private failureOn(batch: Batch<Case>, { name }: ReferenceProgram, { ending }: Run, seconds: number): ReferenceAnswer {
    const trouble = ending === "finished" ? "bad-output" : ending;
    const isOutOfResources = ending === "timeout" || ending === "memory";
    this.hasBeenSlow ||= ending === "timeout";
    this.isFaulty ||= isOutOfResources && this.isTrivial(batch);
    this.noteOnce(
      `${name} ${trouble}`,
      phrase.note.againstFailed(name, phrase.judgeError.referenceEnding(trouble)),
      batch,
    );
    if (!isOutOfResources || this.isTrivial(batch)) return { seconds };
    this.tooLarge.push(batch.input()[0]);
    return this.outOfReach(seconds);
  }

  /** Adds the note with an example input, which may show the user that the spec lacks a bound. */
  private noteOnce(key: string, note: Text, batch: Batch<Case>): void {
    this.session.noteOnce(key, () => phrase.report.sentences([note, exampleOf(batch)]));
  }

  private noteUndefinedBehaviour({ detail = "" }: Run, batch: Batch<Case>): void {
    this.noteOnce("undefined", phrase.note.againstUndefined(this.name, detail), batch);
  }

  private starterOf({ solver }: ReferenceProgram): Starter {
    const starter = this.starters.get(solver) ?? new Starter(solver, this.session);
    this.starters.set(solver, starter);
    return starter;
  }

  private limitsOf({ solver }: ReferenceProgram): Limits {
    const { problem, settings } = this.session;
    const usual = limitsUnder(solver, settings);
    const stated = problem.limits(solver.runtime).cpuSeconds ?? 0;
    const enough = Math.max(LEAST_SECONDS * (solver.startsSlowly ? 2 : 1), STATED_LIMIT_FACTOR * stated);
    return { ...usual, cpuSeconds: settings.timeLimit ?? Math.min(usual.cpuSeconds, enough) };
  }

  private async run(
    program: ReferenceProgram,
    batch: Batch<Case>,
    wanted: number,
    start: "plain" | "cheapest" = "plain",
  ): Promise<{ run: Run; seconds: number }> {
    const limits = this.limitsOf(program);
    const seconds = Math.min(wanted, limits.cpuSeconds);
    const expectedBytes = BYTES_PER_VALUE * batch.cost;
    const run = await this.starterOf(program)[start](batch, { ...limits, cpuSeconds: seconds, expectedBytes });
    if (run.ending === "finished") this.timeouts.get(program)?.learn(batch, run.cpuSeconds);
    return { run, seconds };
  }
}
