import { lstatSync, readlinkSync } from "node:fs";
import { homedir } from "node:os";
import { type Phrase, phrase } from "../../../words/phrase.ts";
import { inOneLine } from "./runner.ts";
import { system } from "./this-system.ts";
import { askTool, findTool } from "./tools.ts";

export interface Access {
  readonly read: readonly string[];
  readonly write?: string;
}

/** Gives the words that go before a command to confine it. */
export type Sandbox = (access: Access) => string[];

const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"];
const SCRATCH_BYTES = 512 * 2 ** 20;

function systemMounts(): string[] {
  return SYSTEM.flatMap((path) => {
    const info = lstatSync(path, { throwIfNoEntry: false });
    if (!info) return [];
    return info.isSymbolicLink() ? ["--symlink", readlinkSync(path), path] : ["--ro-bind", path, path];
  });
}

/** A toolchain that claims the home folder, or one above it, as its own would lay the user's files open. */
function needsMount(path: string): boolean {
  const holdsHome = `${homedir()}/`.startsWith(path.endsWith("/") ? path : `${path}/`);
  return !holdsHome && !SYSTEM.some((folder) => `${path}/`.startsWith(`${folder}/`));
}

function bubblewrap(bwrap: string, capsScratch: boolean): Sandbox {
  return ({ read, write }) => [
    bwrap,
    ...["--unshare-all", "--die-with-parent", "--new-session", "--as-pid-1", "--cap-drop", "ALL"],
    ...systemMounts(),
    ...["--proc", "/proc", "--remount-ro", "/proc", "--dev", "/dev", "--remount-ro", "/dev"],
    ...(capsScratch ? ["--size", String(SCRATCH_BYTES)] : []),
    ...["--tmpfs", "/tmp"],
    ...[...new Set(read)].filter(needsMount).flatMap((path) => ["--ro-bind-try", path, path]),
    ...(write ? ["--bind", write, write] : []),
    ...["--remount-ro", "/", "--chdir", "/tmp", "--"],
  ];
}

/** The sandbox, or why there is none. */
export async function findSandbox(): Promise<Sandbox | Phrase> {
  if (!system.hasSandbox) return phrase.reason.onlyLinuxConfines;
  const bwrap = findTool("bwrap");
  if (!bwrap) return phrase.reason.noBubblewrap;
  let failure: string | undefined;
  // Before version 0.7, bubblewrap cannot cap the size of a folder.
  for (const sandbox of [bubblewrap(bwrap, true), bubblewrap(bwrap, false)]) {
    const [command, ...args] = sandbox({ read: [] });
    ({ failure } = await askTool(command, [...args, "/bin/sh", "-c", ":"]));
    if (failure === undefined) return sandbox;
  }
  return phrase.reason.bubblewrapFails(inOneLine(String(failure)));
}
