import { accessSync, constants, existsSync, lstatSync, mkdirSync, readdirSync, realpathSync } from "node:fs";
import { mkdtemp, rename, rm } from "node:fs/promises";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { CannotRun } from "../../model/solver.ts";

const UNFINISHED = "unfinished-";
const DAY_MS = 86_400_000;

function ownFolder(path: string): string | undefined {
  try {
    mkdirSync(path, { recursive: true, mode: 0o700 });
    const folder = realpathSync(path);
    accessSync(folder, constants.W_OK);
    // What lies here gets executed, so another user's folder will not do.
    return lstatSync(folder).uid === (process.getuid?.() ?? 0) ? folder : undefined;
  } catch {
    return undefined;
  }
}

/** Builds, each in a folder named for its content. A folder appears whole or not at all, so runs can share them. */
export class Cache {
  private readonly root: string;
  private readonly building = new Map<string, Promise<string>>();

  constructor() {
    const { LINKDIFF_CACHE, XDG_CACHE_HOME } = process.env;
    const wanted = LINKDIFF_CACHE || join(XDG_CACHE_HOME || join(homedir(), ".cache"), "linkdiff");
    const root = ownFolder(wanted) ?? ownFolder(join(tmpdir(), `linkdiff-cache-${process.getuid?.()}`));
    if (!root) throw new CannotRun(`cannot write to ${wanted}: set LINKDIFF_CACHE to a folder of your own`);
    this.root = root;
  }

  folder(key: string, build: (folder: string) => Promise<void>): Promise<string> {
    const building =
      this.building.get(key) ?? this.build(join(this.root, key), build).finally(() => this.building.delete(key));
    this.building.set(key, building);
    return building;
  }

  private async build(target: string, build: (folder: string) => Promise<void>): Promise<string> {
    if (existsSync(target)) return target;
    await this.sweep();
    const draft = await mkdtemp(join(this.root, UNFINISHED));
    try {
      await build(draft);
      await rename(draft, target).catch((error: unknown) => {
        // Another run finished the same build first.
        if (!existsSync(target)) throw error;
      });
    } finally {
      await rm(draft, { recursive: true, force: true });
    }
    return target;
  }

  /** Removes the drafts that killed runs left behind. */
  private async sweep(): Promise<void> {
    for (const name of readdirSync(this.root).filter((entry) => entry.startsWith(UNFINISHED))) {
      const changed = lstatSync(join(this.root, name), { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
      if (Date.now() - changed > DAY_MS) await rm(join(this.root, name), { recursive: true, force: true });
    }
  }
}
