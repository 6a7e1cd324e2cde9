import { type Phrase, phrase } from "../../../words/phrase.ts";
import { type Access, mountsFor } from "./mounts.ts";
import { inOneLine } from "./runner.ts";
import { system } from "./this-system.ts";
import { askTool, findTool } from "./tools.ts";

/** Gives the arguments that go before a command to confine it. */
export type Sandbox = (access: Access) => string[];

const SCRATCH_BYTES = 512 * 2 ** 20;

function bubblewrap(bwrap: string, capsScratch: boolean): Sandbox {
  return (access) => [
    bwrap,
    ...["--unshare-all", "--die-with-parent", "--new-session", "--as-pid-1", "--cap-drop", "ALL"],
    ...["--proc", "/proc", "--remount-ro", "/proc", "--dev", "/dev", "--mqueue", "/dev/mqueue"],
    ...(capsScratch ? ["--size", String(SCRATCH_BYTES)] : []),
    ...["--tmpfs", "/tmp"],
    ...mountsFor(access),
    ...["--remount-ro", "/dev", "--remount-ro", "/", "--chdir", "/tmp", "--"],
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
