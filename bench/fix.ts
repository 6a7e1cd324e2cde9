// How `fix` does on wrong programs with labelled lines. Arguments name folders of bench/programs/wrong, or files in them.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { packageFile } from "../harness/package-files.ts";
import { longSearch } from "./long-search.ts";
import { figure, machine, median, SCRATCH, timedReport } from "./measure.ts";

interface Score {
  readonly file: string;
  /** Of the first labelled line among the suspects, counted from 1. */
  readonly rank: number;
  readonly seconds: number;
  /** The mended copy, if a patch is complete and not slow. */
  readonly cure?: string;
}

async function score(folder: string, file: string, lines: readonly number[]): Promise<Score> {
  const cure = join(SCRATCH, "mended", file);
  const { report, seconds } = await timedReport(["fix", join(folder, file), "--output", cure]);
  const named = report.results[0].mend?.suspects.map(({ line }) => line) ?? [];
  const rank = named.findIndex((line) => lines.includes(line)) + 1 || Number.POSITIVE_INFINITY;
  const isCured = existsSync(cure);
  console.log(
    [file, `labelled ${lines}`, `named ${named}`, isCured ? "mended" : "not mended", `${figure(seconds)} s`].join("\t"),
  );
  return { file, rank, seconds, cure: isCured ? cure : undefined };
}

async function measure(name: string, only: readonly string[]): Promise<void> {
  const labelFile = packageFile(`bench/programs/wrong/${name}/labels.json`);
  const labels = JSON.parse(readFileSync(labelFile, "utf8")) as Record<string, { lines: number[] }>;
  const scores: Score[] = [];
  for (const [file, { lines }] of Object.entries(labels))
    if (only.length === 0 || only.includes(file)) scores.push(await score(join(labelFile, ".."), file, lines));
  const share = (holds: (one: Score) => unknown): string => `${scores.filter(holds).length} of ${scores.length}`;
  const cppSeconds = scores.filter(({ file }) => file.endsWith(".cpp")).map(({ seconds }) => seconds);
  console.log(
    `${name}: first ${share(({ rank }) => rank === 1)}, in the first three ${share(({ rank }) => rank <= 3)}`,
  );
  console.log(`${name}: mended ${share(({ cure }) => cure)}, median for C++ ${figure(median(cppSeconds))} s`);
  for (const { file, cure } of scores)
    if (cure) console.log(`${file}\tlong search: ${(await longSearch(cure)) ?? "passed"}`);
}

const [name = "unseen", ...only] = process.argv.slice(2);
console.log(machine());
await measure(name, only);
