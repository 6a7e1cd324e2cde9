// Builds a program in the sandbox, caches the result, and tells a compile error from a failure of the machine.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { phrase } from "../../words/phrase.ts";
import { digest } from "../digest.ts";
import { CannotRun, DoesNotCompile, Inconclusive } from "../model/solver.ts";
import { readPackageFolder } from "../package-files.ts";
import {
  type Build,
  type BuildFolder,
  type Compilation,
  type Language,
  PROGRAM,
  type Toolchain,
} from "./languages/language.ts";
import { removeFolder } from "./process/cache.ts";
import type { Machine } from "./process/machine.ts";
import { type Exit, inOneLine, type Request } from "./process/runner.ts";
import type { Environment } from "./process/system.ts";
import { SYSTEM_IDENTITY, system } from "./process/this-system.ts";
import { toolIdentity } from "./process/tools.ts";
import { type Sources, sourcesOfText } from "./sources.ts";

export interface Compiler {
  readonly machine: Machine;
  readonly language: Language;
  readonly toolchain: Toolchain;
  readonly flags: readonly string[];
  readonly sanitize: boolean;
  readonly originalBuild?: Build;
}

export interface Built {
  readonly folder: string;
  readonly build: Build;
}

const LIMITS: Request = { input: new Uint8Array(), cpuSeconds: 30, memoryMb: 2048, outputBytes: 16 * 2 ** 20 };
/** For shared builds of our own code. The output limit also bounds files, and a precompiled header has 100 MB. */
const SHARED_LIMITS: Request = { ...LIMITS, cpuSeconds: 600, outputBytes: 256 * 2 ** 20 };
/** If a compiler builds a one-line program within these, then a compile that exceeds LIMITS is the source's fault. */
const QUICK_LIMITS: Request = { ...LIMITS, cpuSeconds: 0.5, memoryMb: 512 };
const RECORD = "build.json";
const ANSWER = "answer";

/** Unlike other compile errors this is not cached, as the machine may be less busy next time. */
class CompilerStopped extends DoesNotCompile {}

/** A place in a file, or what a compiler or linker says of the program as a whole. */
const BLAMES_SOURCE =
  /\.[\w+]+(?:[:(]\d|", line \d)|:\d+:\d+: |undefined (?:reference|symbol)|multiple definition|duplicate symbol|relocation/i;
/** Failures of the machine, which may name a line too. Quoted lines of source, which follow a bar, do not count. */
const BLAMES_MACHINE =
  /^(?![ \d]*\|).*(?:No space left|quota exceeded|File too large|Too many open files|Input\/output error|temporarily unavailable|allocate memory|out of memory|memory exhausted|insufficient memory|signal terminated|(?:with|due to) signal|linking with \S+ failed).*/im;

/** Every compiler rejects a program with status 1 or 2 and a message about it. Any other failure is the machine's. */
function compilationOf(
  { ending, code, signal, stdout, stderr, startFailure }: Exit,
  folder: string,
  errorWithoutLine?: RegExp,
): Compilation {
  const messages = (stderr + Buffer.from(stdout).toString()).replaceAll(folder + sep, "");
  if (ending === "starved") throw new Inconclusive(phrase.reason.busyCompiling);
  if (ending === "idle") throw new Inconclusive(phrase.reason.slowCompiler(LIMITS.cpuSeconds));
  if (ending !== "exit") {
    throw new CompilerStopped(
      `error: the compiler was stopped at its limits of ${LIMITS.cpuSeconds} s and ${LIMITS.memoryMb} MB\n${messages}`,
    );
  }
  if (code === 0 && !signal) return { ok: true, messages };
  const trouble = BLAMES_MACHINE.exec(messages)?.[0];
  if ((code === 1 || code === 2) && !trouble && (BLAMES_SOURCE.test(messages) || errorWithoutLine?.test(messages)))
    return { ok: false, messages };
  const cause = startFailure ?? (inOneLine(trouble ?? signal ?? messages) || phrase.finding.exitStatus(String(code)));
  throw new CannotRun(phrase.reason.compilerFailed(cause));
}

/** What a tool prints about itself, such as its version. The answer is cached until the tool is replaced. */
async function askOnce(machine: Machine, { tool, folders }: Toolchain, args: readonly string[]): Promise<string> {
  const folder = await machine.cache.folder(digest(toolIdentity(tool), ...args), async (draft) => {
    const exit = await machine.once({ argv: [tool, ...args], access: { read: folders } }, LIMITS);
    const { ok, messages } = compilationOf(exit, draft);
    if (!ok) throw new CannotRun(phrase.reason.compilerFailed(inOneLine(messages)));
    writeFileSync(join(draft, ANSWER), messages);
  });
  return readFileSync(join(folder, ANSWER), "utf8");
}

function buildFolderAt(folder: string, compiler: Compiler, limits: Request): BuildFolder {
  const { machine, language, toolchain } = compiler;
  const read = [...toolchain.folders];
  const write = (path: string, text: string): void => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  };
  const compile = async (argv: readonly string[], env?: Environment): Promise<Compilation> => {
    const exit = await machine.once({ argv, env, cwd: folder, access: { read, write: folder } }, limits);
    return compilationOf(exit, folder, language.errorWithoutLine);
  };
  const keyOf = (recipe: readonly string[]): string =>
    digest(recipesIdentity(), toolIdentity(toolchain.tool), ...recipe);
  const sharedIfWorthwhile: BuildFolder["sharedIfWorthwhile"] = async (recipe, build) => {
    const made = await machine.optionalBuilds.folder(keyOf(recipe), (draft) =>
      build(buildFolderAt(draft, compiler, SHARED_LIMITS)),
    );
    if (made) read.push(made);
    return made;
  };
  const shared: BuildFolder["shared"] = (recipe, build) =>
    machine.cache.folder(keyOf(recipe), (draft) => build(buildFolderAt(draft, compiler, SHARED_LIMITS)));
  return {
    tool: toolchain.tool,
    folder,
    write,
    compile,
    sharedIfWorthwhile,
    shared,
    ask: (args) => askOnce(machine, toolchain, args),
  };
}

async function buildIn(
  folder: string,
  compiler: Compiler,
  { main, parts, forced, files }: Sources,
  limits: Request,
): Promise<void> {
  const { language, flags, sanitize, originalBuild } = compiler;
  const place = buildFolderAt(folder, compiler, limits);
  for (const [path, text] of files) place.write(path, text);
  const record = await language
    .build({ ...place, main, parts, forced, files, flags, sanitize, originalBuild })
    .catch((error: unknown) => {
      if (!(error instanceof DoesNotCompile) || error instanceof CompilerStopped) throw error;
      return { errors: error.message };
    });
  if ("entry" in record && record.entry === PROGRAM) system.enlargeStack(join(folder, PROGRAM));
  place.write(RECORD, JSON.stringify(record));
}

/**
 * A compile that is stopped at our limits is the source's fault only if the compiler is quick on a one-line program.
 */
async function buildWithinLimits(folder: string, compiler: Compiler, sources: Sources): Promise<void> {
  const { machine, language } = compiler;
  await buildIn(folder, compiler, sources, LIMITS).catch(async (error: unknown) => {
    if (!(error instanceof CompilerStopped)) throw error;
    const hello = sourcesOfText(language, language.hello);
    await machine.cache
      .scratch((draft) => buildIn(draft, compiler, hello, QUICK_LIMITS))
      .then(removeFolder, (cause: unknown) => {
        throw cause instanceof CompilerStopped
          ? new Inconclusive(phrase.reason.slowCompiler(LIMITS.cpuSeconds))
          : cause;
      });
    throw error;
  });
}

function readBuild(folder: string): Built {
  const record = JSON.parse(readFileSync(join(folder, RECORD), "utf8")) as Build | { errors: string };
  if ("errors" in record) throw new DoesNotCompile(record.errors);
  return { folder, build: record };
}

let recipes: string | undefined;

/** Changes with the code that adapts and builds programs, so that an upgrade never meets a stale build. */
function recipesIdentity(): string {
  const folders = ["assets/dialects/windows-names.h", "dist/harness/run/languages/registry.js"];
  recipes ??= digest(SYSTEM_IDENTITY, ...folders.flatMap((member) => [...readPackageFolder(member).values()]));
  return recipes;
}

/** Builds the sources, unless the same ones were built before with the same tool and flags. */
export async function compile(compiler: Compiler, sources: Sources): Promise<Built> {
  const { machine, language, toolchain, flags, sanitize } = compiler;
  const key = digest(
    JSON.stringify([
      recipesIdentity(),
      language.name,
      toolIdentity(toolchain.tool),
      flags,
      sanitize,
      machine.confines,
      sources.parts,
      sources.forced,
      [...sources.files],
    ]),
  );
  return readBuild(await machine.cache.folder(key, (draft) => buildWithinLimits(draft, compiler, sources)));
}

/** Builds the sources in a folder that the caller must remove. */
export async function compileUncached(compiler: Compiler, sources: Sources): Promise<Built> {
  const build = async (draft: string): Promise<void> => {
    await buildWithinLimits(draft, compiler, sources);
    // Throw a compile error in here, so that the cache removes the folder.
    readBuild(draft);
  };
  return readBuild(await compiler.machine.cache.scratch(build));
}
