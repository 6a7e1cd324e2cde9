// What the benchmarks share: a scratch folder, timed processes and medians.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import type { Report } from "../harness/model/report.ts";
import { packageFile } from "../harness/package-files.ts";

export const CORES: number = availableParallelism();
export const SEEDS: readonly number[] = [1, 2, 3, 4, 5];
export const LINKDIFF: readonly string[] = [process.execPath, packageFile("dist/bundle/main.js")];
export const SCRATCH: string = mkdtempSync(join(tmpdir(), "linkdiff-bench-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true, force: true }));

export interface Timed {
  readonly seconds: number;
  /** The CPU time of the process and of the children that it waited for. */
  readonly cpuSeconds: number;
  readonly stdout: string;
  /** When it ended, by the wall clock. */
  readonly endedAt: number;
  /** Of the process itself, threads included and children not. */
  readonly peakMb: number;
}

const POLL_MS = 200;
const TICKS_PER_SECOND = 100;

/** The CPU time of this process's children that have ended. */
function spentByChildren(): number {
  const [user, system] = readFileSync("/proc/self/stat", "utf8").split(") ")[1].split(" ").slice(13, 15).map(Number);
  return (user + system) / TICKS_PER_SECOND;
}

/** With `until`, the time is that at which the output first matches, and the process is then ended. */
export async function timed([file, ...args]: readonly string[], until?: RegExp): Promise<Timed> {
  const [began, spent] = [performance.now(), spentByChildren()];
  const child = execa(file, args, {
    cwd: SCRATCH,
    reject: false,
    stdin: "ignore",
    env: { LINKDIFF_CACHE: join(SCRATCH, "cache") },
  });
  let [peakMb, seen, ended] = [0, "", 0];
  const poll = setInterval(() => {
    try {
      peakMb =
        Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))?.[1] ?? peakMb * 1024) / 1024;
    } catch {
      // It has just ended.
    }
  }, POLL_MS);
  child.stdout.on("data", (chunk: Buffer) => {
    seen += chunk.toString();
    if (ended || !until?.test(seen)) return;
    ended = performance.now();
    child.kill("SIGKILL");
  });
  const { stdout } = await child;
  clearInterval(poll);
  return {
    seconds: ((ended || performance.now()) - began) / 1000,
    cpuSeconds: spentByChildren() - spent,
    stdout,
    endedAt: performance.timeOrigin + (ended || performance.now()),
    peakMb,
  };
}

export async function timedReport(
  args: readonly string[],
  prefix: readonly string[] = [],
): Promise<Timed & { report: Report }> {
  const run = await timed([...prefix, ...LINKDIFF, ...args, "--no-corpus", "--json"]);
  return { ...run, report: JSON.parse(run.stdout) as Report };
}

/** Compiles each C++ file of a folder and runs it on the cases of `regress --no-large`, as a teacher's script would. */
export async function bareScript(folder: string): Promise<Timed> {
  await timed([...LINKDIFF, "export", "suite", "--format", "oj", "--no-large", "--no-corpus"]);
  const judgeOne = `g++ -O2 -w "$0" -o "$0.bin" && for test in suite/test/*.in; do "./$0.bin" < "$test" | cmp -s - "\${test%.in}.out"; done; rm "$0.bin"`;
  return timed(["sh", "-c", `ls ${folder}/*.cpp | xargs -P ${CORES} -n 1 sh -c '${judgeOne}'`]);
}

export async function compiled(source: string): Promise<string> {
  const binary = join(SCRATCH, source.replace(/\W/g, "-"));
  await execa("g++", ["-O2", "-w", packageFile(source), "-o", binary]);
  return binary;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** Runs the measures in turn for each seed, so that a change in the machine's load strikes them alike. */
export async function medians(...measures: ((seed: number) => Promise<number>)[]): Promise<number[]> {
  const all: number[][] = measures.map(() => []);
  for (const seed of SEEDS) for (const [at, measure] of measures.entries()) all[at].push(await measure(seed));
  return all.map(median);
}

export function figure(value: number): string {
  return Number(value.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 3 });
}

export function machine(): string {
  return `${CORES} cores of ${cpus()[0].model}, Node ${process.version}`;
}
