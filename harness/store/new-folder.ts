import { mkdirSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { digest } from "../digest.ts";

/** The longest name of a file that common file systems allow. */
export const MOST_NAME_BYTES = 255;
/** How much of an altered name is kept, in characters, which take up to 4 bytes each. */
const KEPT = { stem: 48, extension: 10 };

function uniqueName(name: string, attempt: number): string {
  const extension = extname(name).length <= KEPT.extension ? extname(name) : "";
  const stem = name.slice(0, name.length - extension.length);
  return `${[...stem].slice(0, KEPT.stem).join("")}~${digest(stem, String(attempt)).slice(0, 8)}${extension}`;
}

/**
 * Makes files in a new folder, under names from elsewhere. A name is altered if it is too long or its place is taken,
 * as `li` is by `Li` on some systems, so that two never share one.
 */
export class NewFolder {
  /** The names that were altered, by their paths on the disk. */
  readonly names = new Map<string, string>();
  private readonly folders = new Map<string, string>();

  /** `storable` replaces the characters that the system forbids. */
  constructor(
    private readonly root: string,
    private readonly storable: (name: string) => string,
  ) {
    mkdirSync(root, { recursive: true });
  }

  folder(parts: readonly string[]): string {
    return parts.reduce((parent, name) => {
      const key = `${parent}/${name}`;
      const path = this.folders.get(key) ?? this.make(parent, name, (free) => mkdirSync(free));
      this.folders.set(key, path);
      return path;
    }, this.root);
  }

  /** A new, empty file. */
  file(parts: readonly string[], mode = 0o644): string {
    const name = parts[parts.length - 1];
    return this.make(this.folder(parts.slice(0, -1)), name, (free) => writeFileSync(free, "", { flag: "wx", mode }));
  }

  private make(parent: string, name: string, create: (path: string) => void): string {
    const allowed = this.storable(name).replaceAll("\0", "_");
    for (let attempt = Number(Buffer.byteLength(allowed) > MOST_NAME_BYTES); ; attempt++) {
      const stored = attempt === 0 ? allowed : uniqueName(allowed, attempt);
      const path = join(parent, stored);
      try {
        create(path);
        if (stored !== name) this.names.set(path, name);
        return path;
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
      }
    }
  }
}
