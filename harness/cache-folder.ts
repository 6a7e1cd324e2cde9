import envPaths from "env-paths";

/** Where we keep what can be deleted at any time. */
export function cacheFolder(): string {
  return process.env.LINKDIFF_CACHE || envPaths("linkdiff", { suffix: "" }).cache;
}
