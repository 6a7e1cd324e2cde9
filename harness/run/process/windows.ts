import { readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { win32 } from "node:path";
import which from "which";
import { phrase } from "../../../words/phrase.ts";
import { CannotRun } from "../../model/solver.ts";
import { CANNOT_START, type Exit } from "./runner.ts";
import { LEAST_STACK_MB, PROGRAM_START, type System } from "./system.ts";

/** Below a drive or a folder of programs. Newer compilers come first. */
const COMPILER_FOLDERS = [
  ...["ucrt64", "mingw64", "clang64"].map((flavour) => `msys64/${flavour}`),
  ...["RedPanda-Cpp/mingw64", "CodeBlocks/MinGW", "Embarcadero/Dev-Cpp/TDM-GCC-64", "mingw64", "TDM-GCC-64"],
  ...["Dev-Cpp/TDM-GCC-64", "Dev-Cpp/MinGW64", "Dev-Cpp/MinGW32", "MinGW"],
];
const NEEDED_VARIABLES = ["SystemRoot", "SystemDrive", "windir", "ComSpec", "PATHEXT", "LOCALAPPDATA"];

function toolFolders(): string[] {
  const { ProgramFiles, "ProgramFiles(x86)": olderPrograms, SystemDrive = "C:", JAVA_HOME } = process.env;
  const roots = [ProgramFiles, olderPrograms, SystemDrive, "D:", "D:/Program Files", "D:/Program Files (x86)"];
  const compilers = COMPILER_FOLDERS.flatMap((folder) => roots.flatMap((root) => (root ? `${root}/${folder}` : [])));
  return [...compilers, ...(JAVA_HOME ? [JAVA_HOME] : [])].map((folder) => win32.join(folder, "bin"));
}

/** MinGW aborts in a folder that its code page cannot spell, and the usual one has the user's name in it. */
function temporaryFolder(): string {
  return /^[ -~]+$/.test(tmpdir()) ? tmpdir() : win32.join(process.env.SystemRoot ?? "C:/Windows", "Temp");
}

const FIRST_WORD = /^\s*(?:"([^"]+)"|([^\s<>|&]+))/;
const CMD_BUILT_IN = /^[(@]|%|^(?:call|cd|chdir|echo|exit|for|if|pushd|set|start|type|[a-z]:)$/i;

/** cmd ends with status 1 for a command that does not exist, as a crash might, and it takes no `./a.exe`. */
function withProgramFound(command: string): string {
  return command.replace(FIRST_WORD, (whole, quoted?: string, bare?: string) => {
    const name = quoted ?? String(bare);
    if (CMD_BUILT_IN.test(name)) return whole;
    const path = which.sync(name, { nothrow: true });
    if (!path) throw new CannotRun(phrase.reason.lacks(name));
    return `"${win32.resolve(path)}"`;
  });
}

/** Offsets in a program's file: of the pointer to its header, and from that header to two of its fields. */
const PE = { pointer: 0x3c, kind: 24, stackReserve: 96 };
const PE_KINDS = [0x10b, 0x20b];

function enlargeStack(path: string): void {
  const bytes = readFileSync(path);
  const header = bytes.length >= PE.pointer + 4 ? bytes.readUInt32LE(PE.pointer) : bytes.length;
  const at = header + PE.stackReserve;
  if (at + 4 > bytes.length || !PE_KINDS.includes(bytes.readUInt16LE(header + PE.kind))) return;
  bytes.writeUInt32LE(Math.max(bytes.readUInt32LE(at), LEAST_STACK_MB * 2 ** 20), at);
  writeFileSync(path, bytes);
}

/** The loader's own refusals: a library is missing, is for another processor, lacks a function, or fails to start. */
const NEVER_LOADED = ["0xC0000135", "0xC000007B", "0xC0000139", "0xC0000142"];
const CONSOLE_CLOSED = "0xC000013A";
/** An exception that ends a process becomes its exit status. `return -1` lies outside this range. */
const EXCEPTION = /^0x(?:C000....|80000003|40000015)$/;

function ending(code: number, stderr: string): Pick<Exit, "code" | "signal" | "stderr" | "startFailure"> {
  const status = `0x${(code >>> 0).toString(16).toUpperCase()}`;
  if (NEVER_LOADED.includes(status))
    return { code: CANNOT_START, stderr, startFailure: phrase.runError.missingDll(status) };
  if (!EXCEPTION.test(status)) return { code: code | 0, stderr };
  return { code: 0, signal: status === CONSOLE_CLOSED ? "SIGKILL" : status, stderr };
}

const withLf = (text: string): string => text.replaceAll("\r\n", "\n");

export const windows: System = {
  programSuffix: ".exe",
  programStart: new RegExp(`^${PROGRAM_START.pe}`),
  launcher: { source: "windows.c", libraries: ["-lpsapi"] },
  stackFlags: [],
  interpreterStackMb: 8,
  standaloneFlags: ["-static"],
  esbuild: `@esbuild/win32-${process.arch}/esbuild.exe`,
  hasSandbox: false,
  forks: false,
  precompilesHeaders: false,
  // A child gets a hidden console of its own. A detached one has none, so each program that it starts would open one.
  detaches: false,
  startsSlowly: true,
  toolFolders,
  temporaryFolder,
  environment: (toolFolder) => ({
    ...Object.fromEntries(NEEDED_VARIABLES.map((name) => [name, process.env[name]])),
    TEMP: temporaryFolder(),
    TMP: temporaryFolder(),
    // Programs find their DLLs on the path.
    PATH: [toolFolder, process.env.PATH, ...toolFolders()].join(win32.delimiter),
  }),
  // cmd has its own rules for quotes, so the command is passed in a variable and not on the command line.
  shell: (command) => ({
    argv: [process.env.ComSpec ?? "cmd.exe", "/d", "/c", "%LINKDIFF_COMMAND%"],
    env: { LINKDIFF_COMMAND: withProgramFound(command) },
  }),
  // cmd and PowerShell both take double quotes. Inside them, PowerShell would still run $(…).
  quote: (word) =>
    /^[\p{L}\p{N}_./\\:=+-]+$/u.test(word) ? word : `"${word.replaceAll('"', '""').replace(/[$`“”„]/g, "`$&")}"`,
  storable: (path) => path.replace(/[\p{Cc}<>:"|?*]/gu, "_"),
  enlargeStack,
  async killTree(pid, hasEnded) {
    // The number of a process that has ended may already be another's.
    if (hasEnded) return;
    const { execa } = await import("execa");
    const taskkill = win32.join(process.env.SystemRoot ?? "", "System32", "taskkill.exe");
    await execa(taskkill, ["/f", "/t", "/pid", String(pid)], { reject: false });
  },
  interpret: (exit) => ({
    ...exit,
    ...ending(exit.code, withLf(exit.stderr)),
    stdout: Buffer.from(withLf(Buffer.from(exit.stdout).toString("latin1")), "latin1"),
  }),
};
