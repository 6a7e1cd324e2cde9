import { setMaxListeners } from "node:events";
import { LRUCache } from "lru-cache";
import pLimit, { type LimitFunction } from "p-limit";
import { type Text, TextSet } from "../../words/phrase.ts";
import type { Batch, Work } from "../model/batch.ts";
import type { Answer } from "../model/input.ts";
import type { Settings } from "../model/settings.ts";
import { Interrupted, type Run, type Submission } from "../model/solver.ts";
import type { Problem } from "../problem.ts";
import { Threads } from "./threads.ts";

const CACHE_BYTES = 32 * 2 ** 20;

/** The reference's answer to an input, if it gave one, and the time that it took. */
export interface ReferenceAnswer {
  readonly expected?: Answer;
  readonly seconds: number;
  /** A note for the user, set if the input is too large for the reference. The input may well be valid. */
  readonly beyondReach?: Text;
}

/** The source of expected answers, when those come from the user's reference programs. */
export interface Oracle<Case> {
  readonly name: Text;
  readonly startsSlowly: boolean;
  /** Whether there is just one reference program, and this submission is that program. */
  is(submission: Submission): boolean;
  answer(batch: Batch<Case>): Promise<ReferenceAnswer>;
  /**
   * An answer that has passed every check on the reference, and so may be stored. Nothing, if a check fails or time
   * runs out.
   */
  verifiedAnswer(batch: Batch<Case>): Promise<Answer | undefined>;
  /** Starts on small inputs whose answers will soon be wanted. */
  runAhead(batches: readonly Batch<Case>[]): void;
  /** If the answer came from a warm run, whether a plain new process gives the same one. */
  confirmsWarmAnswer(batch: Batch<Case>): Promise<boolean>;
  /** Rechecks the reference before a program is blamed. Gives a replacement if its answer cannot be trusted. */
  recheck(batch: Batch<Case>, disputed: Run): Promise<ReferenceAnswer | undefined>;
  /**
   * Whether the input looks invalid: the reference trips a sanitizer, leaves some unread or prints NaN, unlike on the
   * samples.
   */
  suggestsInvalid(batch: Batch<Case>): Promise<boolean>;
  release(): Promise<void>;
}

/** The validator that rejected an input, and its message. */
export interface Rejection {
  readonly name: string;
  readonly words: Text;
}

export interface Validator<Case> {
  ask(batch: Batch<Case>): Promise<{ isValid: boolean; seconds: number }>;
  rejection(text: Uint8Array): Promise<Rejection | undefined>;
  release(): Promise<void>;
}

export interface CheckerResult {
  /** Not known if the checker has failed, or has found the reference wrong. */
  readonly isRight?: boolean;
  readonly words: Text;
  readonly seconds: number;
}

export interface Checker {
  readonly name: string;
  rule(input: Uint8Array, output: Uint8Array, answer: Answer): Promise<CheckerResult>;
  /** Whether the checker follows the ICPC's convention and not testlib's, as tried on this test. */
  isIcpc(input: Uint8Array, answer: Answer): Promise<boolean>;
  release(): Promise<void>;
}

export interface Generator {
  readonly name: string;
  make(seed: number): Promise<{ text: string; cpuSeconds: number }>;
}

/** Whoever a session works for. */
export interface User {
  /** The user's files and folders, which no confined program may see. */
  readonly paths: Set<string>;
  /** Shows the user a message that cannot wait for the report. */
  tell(text: Text): void;
}

/** What all the solvers of one command share: the cores, the threads, and inputs that are made only once. */
export class Session<Case = unknown> {
  /** Things to tell the user once. */
  readonly notes = new TextSet();
  /** The user's reference programs. Without them, the problem itself gives the expected answers. */
  reference: Oracle<Case> | undefined;
  validator: Validator<Case> | undefined;
  checker: Checker | undefined;
  generators: readonly Generator[] = [];
  /** Aborts when the user interrupts or the session closes, which ends every process and refuses new work. */
  readonly signal: AbortSignal;
  private readonly noted = new Set<string>();
  private readonly threads: Threads;
  private readonly ending = new AbortController();
  private readonly cores: LimitFunction;
  private readonly making = new Map<string, Promise<Batch<Case>>>();
  /**
   * The type names only two methods, as the whole of LRUCache's would stop a Session<Case> from being a
   * Session<unknown>.
   */
  private readonly made: Pick<LRUCache<string, Batch<Case>>, "get"> & { set(key: string, batch: Batch<Case>): void } =
    new LRUCache<string, Batch<Case>>({
      maxSize: CACHE_BYTES,
      sizeCalculation: ({ cost, cases, queries }) => 1 + 6 * cost + 400 * cases + 30 * queries,
    });

  constructor(
    readonly problem: Problem<Case>,
    readonly settings: Settings,
    interruption?: AbortSignal,
    readonly user: User = { paths: new Set(), tell() {} },
  ) {
    this.signal = AbortSignal.any([this.ending.signal, ...(interruption ? [interruption] : [])]);
    // Each running program listens, and Node would print a warning at the eleventh.
    setMaxListeners(0, this.signal);
    this.threads = new Threads(settings.jobs);
    this.cores = pLimit(settings.jobs);
    this.signal.addEventListener("abort", () => void this.threads.close());
  }

  /** A view of this session with other limits or another reference. Cores, caches and notes stay shared. */
  with({
    reference = this.reference,
    ...limits
  }: Pick<Settings, "timeLimit" | "memoryLimit"> & { reference?: Oracle<Case> }): Session<Case> {
    return Object.assign(Object.create(this), { reference, settings: { ...this.settings, ...limits } });
  }

  /** Tells the user at once, and again in the report. */
  warn(text: Text): void {
    this.user.tell(text);
    this.notes.add(text);
  }

  /** Of the notes on one topic, only the first is kept. */
  noteOnce(topic: string, make: () => Text): void {
    if (!this.noted.has(topic)) this.notes.add(make());
    this.noted.add(topic);
  }

  /** Does the work when a core is free. Once the user interrupts, its result is not to be trusted, and is dropped. */
  onCore<T>(work: () => Promise<T>): Promise<T> {
    return this.cores(() => this.unlessInterrupted(work));
  }

  /** Calls a function of a module in `dist/bundle`, in a worker thread. */
  inThread(module: string, name: string, task: unknown): Promise<unknown> {
    return this.unlessInterrupted(() => this.threads.run(module, name, task));
  }

  /** The batch with this key, which is made only once as long as there is room to keep it. */
  async shared(key: string, make: Work<Case>): Promise<Batch<Case>> {
    const known = this.made.get(key) ?? this.making.get(key);
    if (known) return known;
    const making = Promise.resolve(make());
    this.making.set(key, making);
    const batch = await making.finally(() => this.making.delete(key));
    this.made.set(key, batch);
    return batch;
  }

  async close(): Promise<void> {
    await Promise.all([
      this.threads.close(),
      this.reference?.release(),
      this.validator?.release(),
      this.checker?.release(),
    ]);
    this.ending.abort();
  }

  private async unlessInterrupted<T>(work: () => Promise<T>): Promise<T> {
    const stopIfInterrupted = (): void => {
      if (this.signal.aborted) throw new Interrupted();
    };
    stopIfInterrupted();
    return work().finally(stopIfInterrupted);
  }
}
