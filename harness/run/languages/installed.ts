import { existsSync, readdirSync, realpathSync } from "node:fs";
import { dirname } from "node:path";
import type { Toolchain } from "./language.ts";

/** A tool in `PREFIX/bin`, which needs all of `PREFIX`. */
export function installedAt(tool: string | undefined): Toolchain | undefined {
  return tool === undefined ? undefined : { tool, folders: [tool, dirname(dirname(realpathSync(tool)))] };
}

/** Debian keeps part of some toolchains under /etc. */
export function settingsOf(toolchain: string): string[] {
  const names = existsSync("/etc") ? readdirSync("/etc") : [];
  return names.filter((name) => name.startsWith(toolchain)).map((name) => `/etc/${name}`);
}
