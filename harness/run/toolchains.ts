// Finds a language's toolchain, and checks that it works before any of the user's code is built.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { causeOf } from "../../text/user-error.ts";
import { phrase, rewritten } from "../../words/phrase.ts";
import { digest } from "../digest.ts";
import { CannotRun, DoesNotCompile } from "../model/solver.ts";
import type { Session } from "../session/session.ts";
import { type Compiler, compile } from "./compile.ts";
import type { Language, Libraries } from "./languages/language.ts";
import { Machine } from "./process/machine.ts";
import { inOneLine } from "./process/runner.ts";
import type { IdleUsage } from "./program-solver.ts";
import { sourcesOfText } from "./sources.ts";

export interface VerifiedCompiler extends Compiler {
  readonly idle?: IdleUsage;
}

const verified = new WeakMap<Session, Map<string, Promise<VerifiedCompiler>>>();

const HELLO_LIMITS = { cpuSeconds: 30, memoryMb: 2048 };

async function runHello(compiler: Compiler): Promise<IdleUsage> {
  const { machine, language, toolchain } = compiler;
  const { folder, build } = await compile(compiler, sourcesOfText(language, language.hello));
  const argv = language.command(toolchain.tool, folder, build, { ...HELLO_LIMITS, memoryMb: 256 });
  const exit = await machine.once(
    { argv, access: { read: [...toolchain.folders, folder] } },
    { ...HELLO_LIMITS, input: new Uint8Array(), outputBytes: 1024 },
  );
  const output = Buffer.from(exit.stdout).toString().trim();
  if (output !== "YES")
    throw new CannotRun(
      exit.startFailure || exit.stderr || output || exit.signal || phrase.finding.exitStatus(String(exit.code)),
    );
  return { cpuSeconds: exit.cpuSeconds, memoryMb: exit.peakMb ?? 0 };
}

/** Copies the user's libraries into the cache, where a sandbox can show them and a change to them changes the flags. */
async function withLibraries(compiler: Compiler): Promise<Compiler> {
  const { machine, language, toolchain, flags } = compiler;
  let libraries: Libraries | undefined;
  try {
    libraries = language.libraries?.(flags);
  } catch (error) {
    throw new CannotRun(phrase.reason.cannotRead((error as NodeJS.ErrnoException).path ?? "", causeOf(error)));
  }
  if (!libraries) return compiler;
  const { files } = libraries;
  const folder = await machine.cache.folder(digest(...[...files].flat()), async (draft) => {
    for (const [name, bytes] of files) {
      mkdirSync(dirname(join(draft, name)), { recursive: true });
      writeFileSync(join(draft, name), bytes);
    }
  });
  return {
    ...compiler,
    flags: libraries.flags(folder),
    toolchain: { ...toolchain, folders: [...toolchain.folders, folder] },
  };
}

async function verify(
  session: Session,
  language: Language,
  flags: readonly string[],
  sanitize: boolean,
): Promise<VerifiedCompiler> {
  const toolchain = await language.find();
  if (!toolchain) throw new CannotRun(phrase.reason.noTool(language.name, language.needs));
  const compiler = await withLibraries({ machine: await Machine.of(session), language, toolchain, flags, sanitize });
  const idle = await runHello(compiler).catch(async (error: unknown) => {
    if (!(error instanceof CannotRun || error instanceof DoesNotCompile)) throw error;
    const flagsAtFault = flags.length > 0 && (await runHello({ ...compiler, flags: [] }).catch(() => false));
    const cause = rewritten(error instanceof CannotRun ? error.reason : error.message, inOneLine);
    throw new CannotRun(
      flagsAtFault
        ? phrase.reason.badFlags(`--${language.flagsOption} "${flags.join(" ")}"`, toolchain.tool, cause)
        : phrase.reason.brokenTool(toolchain.tool, compiler.machine.confines, cause),
    );
  });
  return language.runtime === "native" ? compiler : { ...compiler, idle };
}

/**
 * A toolchain that has just built and run a program of ours, so that a broken one is never blamed on the user's code.
 */
export function verifiedCompiler(
  session: Session,
  language: Language,
  flags: readonly string[],
  sanitize: boolean,
): Promise<VerifiedCompiler> {
  const known = verified.get(session) ?? new Map<string, Promise<VerifiedCompiler>>();
  verified.set(session, known);
  const key = JSON.stringify([language.name, language.needs, sanitize]);
  const compiler = known.get(key) ?? verify(session, language, flags, sanitize);
  known.set(key, compiler);
  return compiler;
}
