import { once } from "node:events";
import { existsSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { watch } from "chokidar";
import { Interrupted } from "../harness/model/solver.ts";
import { mayHoldSource } from "../harness/run/file-kinds.ts";
import { languageOf } from "../harness/run/languages/registry.ts";
import { FolderNeighbours } from "../harness/run/neighbours.ts";
import { isExecutable } from "../harness/run/process/tools.ts";
import { unlessUnreadable } from "../harness/run/source-file.ts";
import { wholeSourcesOf } from "../harness/run/sources.ts";
import { ARCHIVE } from "../harness/store/archive.ts";
import { liesIn } from "../harness/store/folder.ts";
import { manyLines } from "../reports/plain-text.ts";
import { SPEC_NAME } from "../spec/spec.ts";
import { UserError } from "../text/user-error.ts";
import { phrase } from "../words/phrase.ts";
import { EXIT } from "./exit-status.ts";
import { say, words } from "./language.ts";
import type { Options } from "./options.ts";
import { problemPathOf } from "./options.ts";
import { settingsOf } from "./settings.ts";

/** Editors save in several steps. */
const SETTLE_MS = 150;

/** The named files and folders, the local files that the named ones use, and any file that a --run command mentions. */
function watchedPaths(names: Iterable<string>, options: Options): string[] {
  const mentioned = (options.run ?? [])
    .flatMap((command) => command.split(/[\s"']+/))
    .filter((word) => word && statSync(word, { throwIfNoEntry: false })?.isFile());
  const problem = problemPathOf(options);
  return [...names, options.against ?? [], problem ? [problem, join(problem, SPEC_NAME)] : [], ...mentioned]
    .flat()
    .filter((name) => existsSync(name))
    .flatMap((name) => {
      const language = languageOf(name);
      if (!language || !statSync(name).isFile()) return resolve(name);
      const program = { path: name, language, neighbours: new FolderNeighbours() };
      return unlessUnreadable(() => wholeSourcesOf(program, settingsOf(options)).originals) ?? resolve(name);
    });
}

function maySubmit(path: string): boolean {
  return mayHoldSource(path) || ARCHIVE.test(path) || isExecutable(path);
}

/** Runs once, and again on each save. A save during a run ends that run. */
export async function watching(
  names: Iterable<string>,
  options: Options,
  interrupted: AbortSignal,
  run: (signal: AbortSignal) => Promise<number>,
): Promise<number> {
  let paths = watchedPaths(names, options);
  if (paths.length === 0) throw new UserError(phrase.usage.nothingToWatch);
  const within = (path: string): boolean => paths.some((watched) => liesIn(path, watched));
  const folders = (): string[] =>
    paths.map((path) => (statSync(path, { throwIfNoEntry: false })?.isDirectory() ? path : dirname(path)));
  // Folders are watched and not files, as an editor may save by putting a new file in the old one's place.
  const ignored = (path: string): boolean =>
    !folders().includes(resolve(path)) && (!within(path) || /^\.|^node_modules$/.test(basename(path)));
  const watcher = watch(folders(), { ignoreInitial: true, ignored });
  watcher.on("error", () => {});
  await new Promise<void>((ready) => watcher.once("ready", ready));

  let saved = new AbortController();
  let settling: NodeJS.Timeout | undefined;
  watcher.on("all", (_event, path) => {
    // Our own reports and corpus may lie in a watched folder.
    if (!paths.includes(resolve(path)) && !maySubmit(path)) return;
    clearTimeout(settling);
    settling = setTimeout(() => saved.abort(), SETTLE_MS);
  });

  while (!interrupted.aborted) {
    saved = new AbortController();
    const signal = AbortSignal.any([interrupted, saved.signal]);
    await run(signal).catch((error: unknown) => {
      if (error instanceof UserError) process.stderr.write(`linkdiff: ${manyLines(say(error.text))}\n`);
      else if (!(error instanceof Interrupted)) throw error;
    });
    paths = [...new Set([...paths, ...watchedPaths(names, options)])];
    watcher.add(folders());
    if (signal.aborted) continue;
    process.stderr.write(`\n${words.command.watching}\n\n`);
    await once(signal, "abort");
  }
  clearTimeout(settling);
  await watcher.close();
  return EXIT.interrupted;
}
