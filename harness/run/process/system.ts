import type { Exit } from "./runner.ts";

export type Environment = Readonly<Record<string, string | undefined>>;

/** Recursion a million deep needs far more than the usual 1 to 8 MB. The memory limit still applies to it. */
export const LEAST_STACK_MB = 256;

/** All that differs between operating systems in finding tools, and in starting, measuring and ending programs. */
export interface System {
  /** What the name of a program's file ends in. */
  readonly programSuffix: string;
  /** Matches the first bytes, in hexadecimal, of a file that this system can run. */
  readonly programStart: RegExp;
  /** The launcher's main file in assets/launcher, and the libraries that it needs. */
  readonly launcher: { readonly source: string; readonly libraries: readonly string[] };
  /** Options for GCC and Clang that give a program a large stack, where that is set in linking. */
  readonly stackFlags: readonly string[];
  /** The stack of a program that we neither link nor copy, such as an interpreter. */
  readonly interpreterStackMb: number;
  /** Options for GCC and Clang that make a program run without the compiler's own libraries. */
  readonly standaloneFlags: readonly string[];
  /** Where esbuild's package for this system keeps its program. */
  readonly esbuild: string;
  /** Whether bubblewrap exists for this system. */
  readonly hasSandbox: boolean;
  /** Whether a fork server works there. */
  readonly forks: boolean;
  /** Whether GCC can be relied on to load a precompiled header. MinGW's may fail to, by its size or its address. */
  readonly precompilesHeaders: boolean;
  /** Whether a child must be detached, so that Ctrl-C reaches us alone and is not taken for the program's crash. */
  readonly detaches: boolean;
  /** Whether even a native program takes tens of milliseconds to start. */
  readonly startsSlowly: boolean;
  /** Where tools are installed that may not be on the path. */
  toolFolders(): string[];
  /** Where programs and compilers get their scratch folders. */
  temporaryFolder(): string;
  /** The smallest environment that a tool in this folder needs. It holds none of the user's secrets. */
  environment(toolFolder: string): Environment;
  /** Runs a command line through the shell. Throws CannotRun if the command is known not to exist. */
  shell(command: string): { argv: string[]; env?: Environment };
  /** Quotes a word so that the user's shell takes it literally. */
  quote(word: string): string;
  /** A path from an archive, as the file system can hold it. */
  storable(path: string): string;
  /** Gives a built program a large stack, where that is written in its file. */
  enlargeStack(path: string): void;
  /** Ends a child and, as far as it can, all that the child started. */
  killTree(pid: number, hasEnded: boolean): Promise<void>;
  /** A process's result in the terms of Unix: a crash has a signal, and a line ends in LF. */
  interpret(exit: Exit): Exit;
}

/** The first bytes of a program for each system. A Java class starts as a universal Mach-O does, but goes on with 45 or more. */
export const PROGRAM_START = { elf: "7f454c46", machO: "cffaedfe|cafebabe000000[01]", pe: "4d5a" };
