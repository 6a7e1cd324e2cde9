import { rm } from "node:fs/promises";
import { basename } from "node:path";
import { clip } from "../../puzzle/wording.ts";
import { phrase, type Text } from "../../words/phrase.ts";
import { digest } from "../digest.ts";
import type { Settings } from "../model/settings.ts";
import { DoesNotCompile, type ScratchBuild, type Solver, type Source, type Submission } from "../model/solver.ts";
import type { Session } from "../session/session.ts";
import { type Built, compile, compileUncached } from "./compile.ts";
import { type Language, MAIN_STEM } from "./languages/language.ts";
import { integerLiterals } from "./literals.ts";
import { programSolvers } from "./program-solver.ts";
import { readSourceFile } from "./source-file.ts";
import { gatherSources, SOURCE_FOLDER, type Sources, splitIncludeFolders } from "./sources.ts";
import { type ProvenCompiler, provenCompiler } from "./toolchains.ts";

const ERROR_LINES = 12;
/** The sanitizers' own memory and time. */
const SANITIZED = { overheadMb: 2048, handicap: 5 };

/** From the first error on, as warnings before it would push it out of sight. */
function firstErrors(messages: string): string {
  const lines = messages.trimEnd().split("\n");
  const first = lines.findIndex((line) => /\berror\b|undefined reference/.test(line));
  return lines
    .slice(Math.max(0, first), Math.max(0, first) + ERROR_LINES)
    .map((line) => clip(line, 200))
    .join("\n");
}

function flagsOf({ flagsOption = "" }: Language, settings: Settings): ReturnType<typeof splitIncludeFolders> {
  return splitIncludeFolders(settings.flags[flagsOption] ?? []);
}

export function sourcesOf(path: string, language: Language, settings: Settings): Sources {
  return gatherSources(language, path, flagsOf(language, settings).folders);
}

export function sourceSubmission(path: string, language: Language, session: Session): Submission {
  const restoreNames = (text: string): string =>
    text
      .replace(new RegExp(`[^\\s"(]*?${SOURCE_FOLDER}/`, "g"), "")
      .replace(new RegExp(`${MAIN_STEM}\\.[\\w+]+`, "g"), () => basename(path));

  const sources = (): Sources => sourcesOf(path, language, session.settings);
  const compilerFor = (sanitize: boolean): Promise<ProvenCompiler> =>
    provenCompiler(session, language, flagsOf(language, session.settings).flags, sanitize);

  const solversOf = ({ folder, build }: Built, compiler: ProvenCompiler): ScratchBuild["solver"] => {
    const { tool, folders } = compiler.toolchain;
    return programSolvers(
      {
        ...language,
        ...build,
        ...(compiler.sanitize ? { ...SANITIZED, sanitized: true } : {}),
        idle: compiler.idle,
        restoreNames: (text) => restoreNames(text.replaceAll(`${folder}/`, "")),
        launch: (limits) => ({
          argv: language.command(tool, folder, build, limits),
          access: { read: [...folders, folder] },
        }),
      },
      compiler.machine,
    );
  };

  const open = async (sanitize: boolean): Promise<{ solver: Solver; notes: Text[] }> => {
    const compiler = await compilerFor(sanitize);
    const built = await compile(compiler, sources()).catch((error: unknown) => {
      throw error instanceof DoesNotCompile ? new DoesNotCompile(firstErrors(restoreNames(error.message))) : error;
    });
    const notes = (built.build.bends ?? []).map((bend) => phrase.note.built(bend));
    return { solver: solversOf(built, compiler)(), notes };
  };

  const build: Source["build"] = async (text, way) => {
    const compiler = await compilerFor(way === "sanitized");
    const original = sources();
    const quicklyLike = way === "quick" ? (await compile(compiler, original)).build : undefined;
    const files = new Map(original.files).set(original.main, text);
    const built = await compileUncached({ ...compiler, quicklyLike }, { ...original, files });
    const solver = solversOf(built, compiler);
    return {
      solver,
      async remove() {
        await solver().rest?.();
        await rm(built.folder, { recursive: true, force: true });
      },
    };
  };

  return {
    name: path,
    path,
    language: language.name,
    identity: () => digest(...sources().files.values()),
    literals: () => [...sources().files.values()].flatMap(integerLiterals),
    open: () => open(false),
    openSanitized: language.sanitizes ? async () => (await open(true)).solver : undefined,
    source: () => ({ ...readSourceFile(path), build }),
  };
}
