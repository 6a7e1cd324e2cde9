// Chooses what to evict from the cache of builds.
import { lstat, readdir } from "node:fs/promises";
import { join } from "node:path";

export const UNFINISHED = "unfinished-";
/** `LINKDIFF_CACHE` may name a folder that holds other things too, and those are never touched. */
const OURS = new RegExp(`^(?:(?:launcher-|fork-server-)?[0-9a-f]{20}|${UNFINISHED}\\w{6})$`);

const MOST_BYTES = 512 * 2 ** 20;
/** A small build counts as this much, which bounds the number of builds and so the time to scan them. */
const LEAST_BYTES = MOST_BYTES / 1000;
const HOUR_MS = 3_600_000;

async function bytesIn(folder: string): Promise<number> {
  const names = await readdir(folder, { recursive: true });
  const files = await Promise.all(names.map((name) => lstat(join(folder, name))));
  return files.reduce((sum, { size }) => sum + size, 0);
}

/**
 * The drafts that killed runs left behind, and the builds that were used longest ago and no longer fit. Whatever was
 * used in the last hour is spared, as another run may still need it.
 */
export async function evictableIn(root: string): Promise<string[]> {
  // Another run may remove a folder while it is being looked at.
  const settled = async <T>(all: Promise<T>[]): Promise<T[]> =>
    (await Promise.allSettled(all)).flatMap((one) => (one.status === "fulfilled" ? [one.value] : []));
  const names = (await readdir(root)).filter((name) => OURS.test(name));
  const aged = await settled(
    names.map(async (name) => ({
      name,
      path: join(root, name),
      age: Date.now() - (await lstat(join(root, name))).mtimeMs,
    })),
  );
  if (aged.every(({ age }) => age <= HOUR_MS)) return [];
  const builds = await settled(aged.map(async (build) => ({ ...build, bytes: await bytesIn(build.path) })));
  let total = 0;
  return builds
    .sort((a, b) => a.age - b.age)
    .filter(({ name, age, bytes }) => {
      total += Math.max(LEAST_BYTES, bytes);
      return age > HOUR_MS && (total > MOST_BYTES || name.startsWith(UNFINISHED));
    })
    .map(({ path }) => path);
}
