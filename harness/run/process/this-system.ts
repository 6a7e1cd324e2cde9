import type { System } from "./system.ts";
import { linux, macos } from "./unix.ts";
import { windows } from "./windows.ts";

const SYSTEMS: Partial<Record<NodeJS.Platform, System>> = { linux, darwin: macos, win32: windows };

/** The one place that asks which system this is. */
export const system: System = SYSTEMS[process.platform] ?? { ...linux, hasSandbox: false };

/** Changes with the kind of machine, which may share a home folder with others. */
export const SYSTEM_IDENTITY = `${process.platform} ${process.arch}`;
