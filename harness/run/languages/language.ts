// What a language must provide, and what it is given to build a program with.
import { join } from "node:path";
import type { Text } from "../../../words/phrase.ts";
import type { Limits, Runtime } from "../../model/solver.ts";
import type { Environment } from "../process/system.ts";
import { system } from "../process/this-system.ts";

export interface Toolchain {
  /** The compiler or interpreter. */
  readonly tool: string;
  /** Folders that a sandbox must show for it to work. */
  readonly folders: readonly string[];
}

export interface Compilation {
  readonly ok: boolean;
  readonly messages: string;
}

/** A folder to build in, and the tool. Paths are relative to `folder`. */
export interface BuildFolder {
  readonly tool: string;
  readonly folder: string;
  write(path: string, text: string): void;
  compile(argv: readonly string[], env?: Environment): Promise<Compilation>;
  /** What the tool prints when it is given these arguments and no file. */
  ask(args: readonly string[]): Promise<string>;
  /**
   * The folder of a build of our own code. It is made once for each `recipe`, and no program's build can write to it.
   */
  shared(recipe: readonly string[], build: (place: BuildFolder) => Promise<void>): Promise<string>;
  /** Like `shared`, but gives nothing until the build is worth its cost. Later compiles in this folder can read it. */
  sharedIfWorthwhile(
    recipe: readonly string[],
    build: (place: BuildFolder) => Promise<void>,
  ): Promise<string | undefined>;
}

/** A private copy of the program, which a language may change as it likes. */
export interface BuildJob extends BuildFolder {
  readonly main: string;
  /** The other files to compile with it. */
  readonly parts: readonly string[];
  /** Headers to include before the main file and each part. */
  readonly forced: readonly string[];
  /** The text of every file above, and of the local files that they use. */
  readonly files: ReadonlyMap<string, string>;
  readonly flags: readonly string[];
  readonly sanitize: boolean;
  /** Given for a quick build of an edited program: only the original's dialect is tried, and nothing is optimised. */
  readonly originalBuild?: Build;
}

/** What must be known about a build in order to run it. */
export interface Build {
  /** A file in the build's folder, or a class. */
  readonly entry: string;
  /** A note on each workaround that the build needed. */
  readonly workarounds?: readonly Text[];
  readonly standard?: string;
  readonly ignoresExitCode?: boolean;
  readonly slowdown?: number;
  /** What the runtime calls the main file, where that is not our own name for it. */
  readonly mainFile?: string;
  readonly classPath?: string;
}

/** How one file fits into a program of several. */
export interface Linkage {
  readonly hasMain: boolean;
  readonly defines: readonly string[];
  readonly needs: readonly string[];
  /** The names for which another program would link it. */
  readonly offers: readonly string[];
  /** Where the files that it needs may lie, relative to it. */
  readonly folders: readonly string[];
}

/** Files of the user's that every program in a language is built and run with. */
export interface Libraries {
  readonly files: ReadonlyMap<string, Uint8Array>;
  /** The user's flags, changed to name the copies of the files in this folder. */
  flags(folder: string): string[];
}

/** What a server for warm runs is made from. */
interface ServerJob {
  /** The program's own command, and the text of its main file. */
  readonly command: readonly string[];
  readonly source: string;
  /** The folder that has the files of assets/launcher, and the fork server's library in it. */
  readonly folder: string;
  readonly library: string;
  /** Builds one of those files in this language, and gives its command. */
  commandOf(file: string): Promise<string[]>;
}

export interface Language {
  readonly name: string;
  readonly extensions: readonly string[];
  readonly runtime: Runtime;
  /** What to install, for the message when it is missing. */
  readonly needs: Text;
  /** The option that carries extra flags for its compiler. */
  readonly flagsOption?: string;
  /** The variable that names folders of headers for it, as `CPATH` does. */
  readonly headerVariable?: string;
  readonly sanitizes?: boolean;
  /** A program that prints YES. It tests the toolchain, and shows what the runtime uses when idle. */
  readonly hello: string;
  /** Resident memory that is allowed beyond the limit, where the runtime enforces the limit on its heap. */
  readonly overheadMb?: number;
  /** Standard error of a program that ran out of memory. */
  readonly outOfMemory?: RegExp;
  /** Standard error of a program one of whose threads crashed, where that does not end the process. */
  readonly threadCrash?: RegExp;
  /** Whether a signal shows as an exit status of 128 plus its number. */
  readonly relaysSignals?: boolean;
  /** Standard error of a program that needs something this machine lacks. */
  readonly lacks?: RegExp;
  /** A message of the compiler that blames the program, though it names no place in it. */
  readonly errorWithoutLine?: RegExp;
  /** A text that matches all of these is taken for a program in this language. */
  readonly signs: readonly RegExp[];
  find(): Promise<Toolchain | undefined>;
  libraries?(flags: readonly string[]): Libraries | undefined;
  /** Another version of the language, if the source is written in that. */
  versionFor?(source: string): Language | undefined;
  /** Names of files that a source may be using, relative to it. */
  uses?(source: string): string[];
  /** For a language whose files are compiled together. `stem` is the file's name without its extension. */
  linkage?(source: string, stem: string): Linkage;
  /** Throws DoesNotCompile. */
  build(job: BuildJob): Promise<Build>;
  command(tool: string, folder: string, build: Build, limits: Limits): string[];
  /** The command of a server for warm runs of the same program. */
  server?(job: ServerJob): Promise<{ argv: string[]; env?: Environment }>;
  /** Picks the exception and its line out of standard error. */
  explain?(stderr: string, build: Build): string | undefined;
}

/** What our copy of the main file is called, so that no name of the user's reaches a command line. */
export const MAIN_STEM = "linkdiff_main";

/** A runtime's error, with the first line of the main file that its trace names. */
export function atMainLine(error: string | undefined, stderr: string): string | undefined {
  const place = new RegExp(`${MAIN_STEM}\\.\\w+:\\d+`).exec(stderr)?.[0];
  return error && place ? `${error} at ${place}` : error;
}

/** What a native program is called in its build's folder. */
export const PROGRAM = `program${system.programSuffix}`;

export const nativeCommand: Language["command"] = (_tool, folder, { entry }) => [join(folder, entry)];

/**
 * Escapes a path to ASCII, as a compiler for Windows reads names in the system's code page and our copies are UTF-8.
 */
export function toAscii(path: string): string {
  return path.replace(/[^\0-~]/gu, (letter) => `_unicode${letter.codePointAt(0)}_`);
}

export function fromAscii(text: string): string {
  return text.replace(/_unicode(\d{3,6})_/g, (_, code) => String.fromCodePoint(Number(code)));
}
