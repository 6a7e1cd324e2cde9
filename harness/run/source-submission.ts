// Makes a Submission of a source file, which is compiled when it is opened.

import { basename, sep } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { phrase, type Text } from "../../words/phrase.ts";
import { clip } from "../../words/wording.ts";
import { digest } from "../digest.ts";
import { CannotRun, DoesNotCompile, type Mutants, type Solver, type Source, type Submission } from "../model/solver.ts";
import type { Session } from "../session/session.ts";
import { type Built, compile, compileUncached } from "./compile.ts";
import { headerSearchOf } from "./header-search.ts";
import { fromAscii, MAIN_STEM } from "./languages/language.ts";
import { captures } from "./languages/source-text.ts";
import { integerLiterals } from "./literals.ts";
import { pastingTrouble, requireOneProgram } from "./pasted.ts";
import { removeFolder } from "./process/cache.ts";
import { programSolvers } from "./program-solver.ts";
import { readSourceFile } from "./source-file.ts";
import { SOURCE_FOLDER, type SourceProgram, type Sources, sourcesOf, wholeSourcesOf } from "./sources.ts";
import { type VerifiedCompiler, verifiedCompiler } from "./toolchains.ts";
import { serverLaunch } from "./warm-start.ts";

const ERROR_LINES = 12;
/** The sanitizers use much memory of their own. */
const SANITIZED = { overheadMb: 2048, sanitized: true };

const READS_OUT_OF_ORDER =
  /mmap|MapView|Mapped|Channel|pread|read(?:At|_at|Sync)|seek|setpos|rewind|position|Pointer|\/(?:dev|proc)\//i;

const IN_SOURCE_FOLDER = new RegExp(`[^\\s"(]*?${SOURCE_FOLDER}/`.replaceAll("/", "[\\\\/]"), "g");

/** The messages from the first error on, as warnings before it would push it out of sight. */
function firstErrors(messages: string): string {
  const lines = messages.trimEnd().split("\n");
  const first = lines.findIndex((line) => /\berror\b|undefined reference/.test(line));
  return lines
    .slice(Math.max(0, first), Math.max(0, first) + ERROR_LINES)
    .map((line) => clip(line, 200))
    .join("\n");
}

/** Drops trailing spaces and blank lines, which change as a file is passed around. */
function withoutLayout(text: string): string {
  return text
    .split("\n")
    .flatMap((line) => line.trimEnd() || [])
    .join("\n");
}

function refusedLines(errors: string): number[] {
  return captures(errors, new RegExp(`${MAIN_STEM}\\.[\\w+]+(?::|\\(|", line )(\\d+)`, "g")).map(Number);
}

export function sourceSubmission(program: SourceProgram, session: Session): Submission {
  const { path, language } = program;
  const restoreNames = (text: string): string =>
    fromAscii(text)
      .replace(IN_SOURCE_FOLDER, "")
      .replace(new RegExp(`${MAIN_STEM}\\.[\\w+]+`, "g"), () => basename(path));

  let compiled: Sources | undefined;
  const sources = (): Sources => compiled ?? sourcesOf(program, session.settings);
  const compilerFor = (sanitize: boolean): Promise<VerifiedCompiler> =>
    verifiedCompiler(session, language, headerSearchOf(language, session.settings).flags, sanitize);

  const solversOf = ({ folder, build }: Built, compiler: VerifiedCompiler): Mutants => {
    const { tool, folders } = compiler.toolchain;
    return programSolvers(
      {
        ...language,
        ...build,
        ...(compiler.sanitize ? SANITIZED : {}),
        idle: compiler.idle,
        // The sanitizers must be the first library that a program loads, so the fork server cannot be preloaded.
        launchServer: compiler.sanitize
          ? undefined
          : (limits) => serverLaunch(compiler, { folder, build }, sources(), limits),
        readsInOrder: ![...sources().files.values()].some((text) => READS_OUT_OF_ORDER.test(text)),
        explain: (stderr) => language.explain?.(stderr, build),
        restoreNames: (text) => restoreNames(text.replaceAll(folder + sep, "")),
        launch: (limits) => ({
          argv: language.command(tool, folder, build, limits),
          access: { read: [...folders, folder] },
        }),
      },
      compiler.machine,
    );
  };

  /** What compiles as it stands is never changed, and never joined by a file that happens to lie beside it. */
  const firstThatCompiles = async (compiler: VerifiedCompiler): Promise<Built> => {
    let refused: { sources: Sources; error: DoesNotCompile } | undefined;
    for (const read of [sourcesOf, wholeSourcesOf]) {
      const tried = read(program, session.settings);
      if (isDeepStrictEqual(tried.files, refused?.sources.files)) break;
      try {
        const built = await compile(compiler, tried);
        compiled = tried;
        return built;
      } catch (error) {
        if (!(error instanceof DoesNotCompile)) throw error;
        const errors = firstErrors(error.message);
        const trouble = pastingTrouble(tried.files.get(tried.main) ?? "", refusedLines(errors));
        refused = { sources: tried, error: new DoesNotCompile(restoreNames(errors), trouble) };
      }
    }
    throw refused?.error;
  };

  const open = async (sanitize: boolean): Promise<{ solver: Solver; notes: Text[] }> => {
    requireOneProgram(path);
    const compiler = await compilerFor(sanitize);
    const built = await firstThatCompiles(compiler);
    const workarounds = (built.build.workarounds ?? []).map((workaround) => phrase.note.built(workaround));
    return { solver: solversOf(built, compiler).solver(), notes: [...sources().notes, ...workarounds] };
  };

  const openSanitized = async (): Promise<Solver | undefined> => {
    try {
      return (await open(true)).solver;
    } catch (error) {
      // MinGW has no sanitizers, and a right program may link only when it is optimised, which this build is not.
      if (error instanceof CannotRun || error instanceof DoesNotCompile) return undefined;
      throw error;
    }
  };

  const build: Source["build"] = async (text, mode) => {
    const compiler = await compilerFor(mode === "sanitized");
    const original = sources();
    const originalBuild = mode === "quick" ? (await compile(compiler, original)).build : undefined;
    const files = new Map(original.files).set(original.main, text);
    const built = await compileUncached({ ...compiler, originalBuild }, { ...original, files });
    const mutants = solversOf(built, compiler);
    return {
      ...mutants,
      async remove() {
        await mutants.solver().release?.();
        await removeFolder(built.folder);
      },
    };
  };

  return {
    name: path,
    path,
    language: language.name,
    identity: () =>
      digest(...[...wholeSourcesOf(program, session.settings).files.values()].map((text) => withoutLayout(text))),
    literals: () => [...sources().files.values()].flatMap(integerLiterals),
    open: () => open(false),
    openSanitized: language.sanitizes ? openSanitized : undefined,
    source: () => ({ text: sources().files.get(sources().main) ?? "", encode: readSourceFile(path).encode, build }),
  };
}
