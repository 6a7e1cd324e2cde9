import type { Tinypool } from "tinypool";
import { packageFile } from "../package-files.ts";

/** A pool of worker threads that starts only when there is work worth the start. */
export class Threads {
  private pool: Promise<Tinypool> | undefined;

  constructor(private readonly jobs: number) {}

  async run(module: string, name: string, task: unknown): Promise<unknown> {
    this.pool ??= import("tinypool").then(
      ({ Tinypool }) =>
        new Tinypool({
          minThreads: Math.min(2, this.jobs),
          maxThreads: this.jobs,
          idleTimeout: 2000,
          execArgv: [],
          // Without a cap, V8 lets garbage pile up in proportion to the machine's memory.
          resourceLimits: { maxOldGenerationSizeMb: 512, maxYoungGenerationSizeMb: 24 },
        }),
    );
    return (await this.pool).run(task, { name, filename: packageFile(`dist/bundle/${module}.js`) });
  }

  async close(): Promise<void> {
    const pool = await this.pool;
    this.pool = undefined;
    await pool?.destroy();
  }
}
