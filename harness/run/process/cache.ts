import { createHash } from "node:crypto";
import { accessSync, constants, createReadStream, existsSync, lstatSync, mkdirSync, realpathSync } from "node:fs";
import { mkdtemp, readdir, readFile, rm, utimes, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import gracefulFs from "graceful-fs";
import { causeOf } from "../../../text/user-error.ts";
import { phrase } from "../../../words/phrase.ts";
import { cacheFolder } from "../../cache-folder.ts";
import { CannotRun } from "../../model/solver.ts";
import { evictableIn, UNFINISHED } from "./cache-limit.ts";

const CHECKSUM = "checksum";

// On Windows a virus scanner locks each new program for a moment, so renaming and removing both retry.
const rename = promisify(gracefulFs.rename);
export const removeFolder = (path: string): Promise<void> => rm(path, { recursive: true, force: true, maxRetries: 10 });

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

/** Files are read piece by piece, as a precompiled header has 100 MB. */
async function checksumOf(folder: string): Promise<string> {
  const hash = createHash("sha256");
  for (const name of (await readdir(folder, { recursive: true })).sort()) {
    const file = lstatSync(join(folder, name));
    if (name === CHECKSUM || !file.isFile()) continue;
    hash.update(`${name}:${file.size}:`);
    for await (const piece of createReadStream(join(folder, name))) hash.update(piece as Buffer);
  }
  return hash.digest("hex");
}

async function isIntact(folder: string): Promise<boolean> {
  try {
    return (await readFile(join(folder, CHECKSUM), "utf8")) === (await checksumOf(folder));
  } catch {
    return false;
  }
}

/** Builds, each in a folder named for its content. Runs can share them, and a damaged one is built again. */
export class Cache {
  readonly root: string;
  private readonly building = new Map<string, Promise<string>>();
  private pruning: Promise<unknown> | undefined;

  constructor() {
    const wanted = cacheFolder();
    const root = ownFolder(wanted) ?? ownFolder(join(tmpdir(), `linkdiff-cache-${process.getuid?.()}`));
    if (!root) throw new CannotRun(phrase.reason.noCache(wanted));
    this.root = root;
  }

  has(key: string): boolean {
    return existsSync(join(this.root, key));
  }

  folder(key: string, build: (folder: string) => Promise<void>): Promise<string> {
    const building =
      this.building.get(key) ??
      this.build(join(this.root, key), build)
        .catch(this.asCannotRun)
        .finally(() => this.building.delete(key));
    this.building.set(key, building);
    return building;
  }

  /** Builds in a folder that is not kept, and that the caller must remove. */
  scratch(build: (folder: string) => Promise<void>): Promise<string> {
    return this.draft(build).catch(this.asCannotRun);
  }

  private readonly asCannotRun = (error: NodeJS.ErrnoException): never => {
    throw error.syscall ? new CannotRun(phrase.reason.cannotBuild(this.root, causeOf(error))) : error;
  };

  private async draft(build: (folder: string) => Promise<void>): Promise<string> {
    this.pruning ??= evictableIn(this.root).then((paths) => Promise.allSettled(paths.map(removeFolder)));
    await this.pruning;
    const draft = await mkdtemp(join(this.root, UNFINISHED));
    try {
      await build(draft);
      return draft;
    } catch (error) {
      await removeFolder(draft);
      throw error;
    }
  }

  private async build(target: string, build: (folder: string) => Promise<void>): Promise<string> {
    if (existsSync(target)) {
      // The folder's time records its last use, which decides how long it is kept.
      await utimes(target, new Date(), new Date());
      if (await isIntact(target)) return target;
      await removeFolder(target);
    }
    const draft = await this.draft(build);
    try {
      await writeFile(join(draft, CHECKSUM), await checksumOf(draft));
      await rename(draft, target).catch(async (error: unknown) => {
        // Another run finished the same build first.
        if (!(await isIntact(target))) throw error;
      });
    } finally {
      await removeFolder(draft);
    }
    return target;
  }
}
