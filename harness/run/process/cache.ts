import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
} from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import envPaths from "env-paths";
import gracefulFs from "graceful-fs";
import { causeOf } from "../../../puzzle/user-error.ts";
import { phrase } from "../../../words/phrase.ts";
import { digest } from "../../digest.ts";
import { CannotRun } from "../../model/solver.ts";

const CHECKSUM = "checksum";
const UNFINISHED = "unfinished-";
const DAY_MS = 86_400_000;

// On Windows a virus scanner holds each new program for a moment, and these two wait for it to let go.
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

function checksumOf(folder: string): string {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => name !== CHECKSUM);
  const files = names.sort().filter((name) => lstatSync(join(folder, name)).isFile());
  return digest(...files.flatMap((name) => [name, readFileSync(join(folder, name))]));
}

function isIntact(folder: string): boolean {
  try {
    return readFileSync(join(folder, CHECKSUM), "utf8") === checksumOf(folder);
  } catch {
    return false;
  }
}

/** Builds, each in a folder named for its content. Runs can share them, and a damaged one is built again. */
export class Cache {
  private readonly root: string;
  private readonly building = new Map<string, Promise<string>>();

  constructor() {
    const wanted = process.env.LINKDIFF_CACHE || envPaths("linkdiff", { suffix: "" }).cache;
    const root = ownFolder(wanted) ?? ownFolder(join(tmpdir(), `linkdiff-cache-${process.getuid?.()}`));
    if (!root) throw new CannotRun(phrase.reason.noCache(wanted));
    this.root = root;
  }

  folder(key: string, build: (folder: string) => Promise<void>): Promise<string> {
    const building =
      this.building.get(key) ??
      this.build(join(this.root, key), build)
        .catch(this.blameTheMachine)
        .finally(() => this.building.delete(key));
    this.building.set(key, building);
    return building;
  }

  /** Builds in a folder that is not kept, and that the caller must remove. */
  scratch(build: (folder: string) => Promise<void>): Promise<string> {
    return this.draft(build).catch(this.blameTheMachine);
  }

  private readonly blameTheMachine = (error: NodeJS.ErrnoException): never => {
    throw error.syscall ? new CannotRun(phrase.reason.cannotBuild(this.root, causeOf(error))) : error;
  };

  private async draft(build: (folder: string) => Promise<void>): Promise<string> {
    await this.sweep();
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
      if (isIntact(target)) return target;
      rmSync(target, { recursive: true, force: true });
    }
    const draft = await this.draft(build);
    try {
      await writeFile(join(draft, CHECKSUM), checksumOf(draft));
      await rename(draft, target).catch((error: unknown) => {
        // Another run finished the same build first.
        if (!isIntact(target)) throw error;
      });
    } finally {
      await removeFolder(draft);
    }
    return target;
  }

  /** Removes the drafts that killed runs left behind. */
  private async sweep(): Promise<void> {
    for (const name of readdirSync(this.root).filter((entry) => entry.startsWith(UNFINISHED))) {
      const changed = lstatSync(join(this.root, name), { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
      if (Date.now() - changed > DAY_MS) await removeFolder(join(this.root, name));
    }
  }
}
