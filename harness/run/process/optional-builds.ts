import { CannotRun, DoesNotCompile } from "../../model/solver.ts";
import type { Cache } from "./cache.ts";

/** A precompiled header costs about as much as it saves in this many builds. */
const REQUESTS_BEFORE_BUILDING = 3;

/**
 * Builds that only speed up others, such as a precompiled header. Each is made once it has been asked for often enough.
 */
export class OptionalBuilds {
  private readonly missed = new Map<string, number>();
  private readonly opened = new Map<string, Promise<string | undefined>>();

  constructor(private readonly cache: Cache) {}

  /** The build's folder, or nothing if it is not yet worth making, is still being made, or cannot be made. */
  async folder(key: string, build: (folder: string) => Promise<void>): Promise<string | undefined> {
    const missed = (this.missed.get(key) ?? 0) + 1;
    this.missed.set(key, missed);
    if (!this.cache.has(key) && missed !== REQUESTS_BEFORE_BUILDING) return undefined;
    const opened =
      this.opened.get(key) ??
      this.cache.folder(key, build).catch((error: unknown) => {
        if (error instanceof CannotRun || error instanceof DoesNotCompile) return undefined;
        throw error;
      });
    this.opened.set(key, opened);
    return opened;
  }
}
