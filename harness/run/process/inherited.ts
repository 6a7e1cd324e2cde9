// The limits and open files that a program inherits from the user's shell when there is no launcher to reset them.
import { existsSync, readdirSync, readFileSync } from "node:fs";

/** Each limit's letter in `ulimit`, its name in Node's report, and the value below which it counts as low. */
const ULIMITS = [
  ["s", "stack_size", 8e6],
  ["v", "virtual_memory", Number.POSITIVE_INFINITY],
  ["d", "data_seg_size", Number.POSITIVE_INFINITY],
  ["u", "max_user_processes", 1024],
  ["n", "open_files", 1024],
] as const;

let low: string[] | undefined;

/** Node can neither lift a soft limit nor tell whether a program ran into one. */
function findLowUlimits(): string[] {
  const { userLimits = {} } = process.report.getReport() as { userLimits?: Record<string, { soft: number | string }> };
  const isLow = (name: string, usual: number): boolean =>
    Object.entries(userLimits).some(([key, { soft }]) => key.startsWith(name) && Number(soft) < usual);
  return ULIMITS.flatMap(([letter, name, usual]) => (isLow(name, usual) ? letter : []));
}

export function lowUlimits(): string[] {
  low ??= findLowUlimits();
  return low;
}

const CLOSE_ON_EXEC = 0o2000000;
const FILES = "/proc/self/fdinfo";
let inherited: number[] | undefined;

function staysOpen(file: number): boolean {
  try {
    const flags = /^flags:\s*(\d+)/m.exec(readFileSync(`${FILES}/${file}`, "utf8"))?.[1] ?? "0";
    return (Number.parseInt(flags, 8) & CLOSE_ON_EXEC) === 0;
  } catch {
    // The descriptor was closed meanwhile.
    return false;
  }
}

/**
 * A child's descriptors from 3 on. Node cannot close one that the shell left open, but can put `nothing` in its place.
 */
export function maskInheritedFiles(nothing: number): (number | "ignore")[] {
  inherited ??= existsSync(FILES) ? readdirSync(FILES).map(Number).filter(staysOpen) : [];
  const files = inherited;
  return Array.from({ length: Math.max(2, ...files) - 2 }, (_, at) => (files.includes(at + 3) ? nothing : "ignore"));
}
