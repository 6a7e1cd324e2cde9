// `npm run bench:waiting -- [--beside MAIN.js] [PART…]`: how long users wait, beside another build of linkdiff.
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { packageFile } from "../harness/package-files.ts";
import { bareScript, figure, LINKDIFF, machine, median, SCRATCH, type Timed, timed } from "./measure.ts";

const { values, positionals } = parseArgs({ options: { beside: { type: "string" } }, allowPositionals: true });
const BUILDS = [LINKDIFF, ...(values.beside ? [[process.execPath, resolve(values.beside)]] : [])];
const CHECK = ["check", "--no-large", "--no-corpus"];
/** A run is stopped after this many seconds. */
const CAPPED = ["timeout", "120"];
const FINDING = /^(?:WA|RE|TLE|MLE|OLE) /m;
const CLASS_SIZE = 60;

function programsIn(member: string, up = ".."): string[] {
  const folder = join(packageFile(member), up);
  return readdirSync(folder)
    .filter((name) => name !== "labels.json")
    .map((name) => join(folder, name));
}

const WRONG = programsIn("bench/programs/wrong/unseen/labels.json");
const WITH_EVERYTHING = WRONG.filter((path) => readFileSync(path, "utf8").includes("<bits/stdc++.h>"));

/** Prints each program's figure for each build, and then the medians. */
async function table(
  title: string,
  programs: readonly string[],
  measure: (build: readonly string[], program: string) => Promise<number>,
): Promise<void> {
  const columns: number[][] = BUILDS.map(() => []);
  console.log(`\n${title}`);
  for (const program of programs) {
    for (const [at, build] of BUILDS.entries()) columns[at].push(await measure(build, program));
    console.log([basename(program), ...columns.map((column) => figure(column[column.length - 1]))].join("\t"));
  }
  console.log(["median", ...columns.map((column) => figure(median(column)))].join("\t"));
}

async function afterCompiling(build: readonly string[], program: string): Promise<Timed> {
  await timed([...build, "prove", program, "--max-cells", "2", "--no-corpus"]);
  return timed([...CAPPED, ...build, ...CHECK, program]);
}

/** A build's last act is to write to the cache. */
function endOfLastBuild(): number {
  const cache = join(SCRATCH, "cache");
  const files = readdirSync(cache, { recursive: true, encoding: "utf8" }).map((name) => statSync(join(cache, name)));
  return Math.max(...files.filter((file) => file.isFile()).map(({ mtimeMs }) => mtimeMs));
}

const first = (): Promise<void> =>
  table("Seconds from the compile's end to the first counterexample", WRONG.slice(0, 21), async (build, program) => {
    // A changed copy is not in the cache.
    const copy = basename(program);
    writeFileSync(join(SCRATCH, copy), `${readFileSync(program, "utf8")}\n${copy.endsWith(".py") ? "#" : "//"} new\n`);
    const { endedAt } = await timed([...build, ...CHECK, copy], FINDING);
    return (endedAt - endOfLastBuild()) / 1000;
  });

const EXAMPLES = programsIn("examples/problems/hdu-1175/problem.linkdiff", "../..");
const ONE_CASE = packageFile("bench/one-case/problem.linkdiff");

async function firstOnAnyProblem(): Promise<void> {
  const slips = { "program.cpp": "a.front()", "program.py": "min(a)", "Main.java": "a[0]" };
  for (const [name, least] of Object.entries(slips))
    writeFileSync(join(SCRATCH, name), readFileSync(join(ONE_CASE, "..", name), "utf8").replace(least, "a[1]"));
  const against = ["--problem", ONE_CASE, "--against", join(ONE_CASE, "../reference.cpp")];
  const argumentsFor = (path: string): string[] =>
    path in slips ? [path, ...against] : [join(path, "wrong.cpp"), "--problem", path];
  await table(
    "Seconds to the first counterexample, once compiled",
    [...Object.keys(slips), ...EXAMPLES],
    async (build, path) => {
      const command = [...build, "check", "--no-corpus", ...argumentsFor(path)];
      await timed(command, FINDING);
      return (await timed(command, /^(?:WA|RE|TLE) |is being\ssought/m)).seconds;
    },
  );
}

const passing = (): Promise<void> =>
  table("Seconds of a default check of a right program, once compiled", EXAMPLES, async (build, path) => {
    const command = [...build, "check", join(path, "reference.cpp"), "--problem", path, "--no-corpus"];
    await timed([...command, "--duration", "0.1"]);
    return (await timed(command)).seconds;
  });

async function scaling(): Promise<void> {
  const spec = readFileSync(ONE_CASE, "utf8");
  for (const [what, unit] of [
    ["Seconds", "seconds"],
    ["Megabytes", "peakMb"],
  ] as const)
    await table(`${what} of a default check, by the bound on n`, ["200000", "2000000"], async (build, most) => {
      writeFileSync(join(SCRATCH, "long.linkdiff"), spec.replace("n <= 10", `n <= ${most}`));
      const [program, reference] = ["program.cpp", "reference.cpp"].map((name) => join(ONE_CASE, "..", name));
      const command = [...build, "check", program, "--problem", "long.linkdiff", "--against", reference, "--no-corpus"];
      await timed([...command, "--duration", "0.1"]);
      return (await timed([...command, "--time-limit", "5"]))[unit];
    });
}

const whole = (): Promise<void> =>
  table("CPU seconds of check --no-large, once compiled", WRONG.slice(0, 21), async (build, program) => {
    return (await afterCompiling(build, program)).cpuSeconds;
  });

const hangs = (): Promise<void> =>
  table(
    "Seconds of check --no-large on a program that hangs",
    programsIn("bench/programs/hanging/walks-every-path.cpp"),
    async (build, program) => (await afterCompiling(build, program)).seconds,
  );

async function errors(): Promise<void> {
  const [right] = WITH_EVERYTHING;
  const slips = {
    "semicolon.cpp": "int a = 1 int b;",
    "misspelt.cpp": "int a = nmber;",
    "type.cpp": "int a = queue<int>();",
  };
  for (const [name, slip] of Object.entries(slips))
    writeFileSync(join(SCRATCH, name), `${readFileSync(right, "utf8")}\nnamespace slip { ${slip} }\n`);
  await table(
    "A compile error, in plain compiles of the same file without it",
    Object.keys(slips),
    async (build, name) => {
      await timed([...build, "prove", right, "--max-cells", "2", "--no-corpus"]);
      const plain = await timed(["g++", "-O2", "-w", right, "-o", "plain"]);
      return (await timed([...build, ...CHECK, name])).cpuSeconds / plain.cpuSeconds;
    },
  );
}

async function header(): Promise<void> {
  mkdirSync(join(SCRATCH, "class"));
  const right = readFileSync(packageFile("cpp-reference/reference.cpp"), "utf8");
  for (let at = 0; at < CLASS_SIZE; at++) {
    const source = at % 5 < 2 ? readFileSync(WITH_EVERYTHING[at % WITH_EVERYTHING.length], "utf8") : right;
    writeFileSync(join(SCRATCH, "class", `${at}.cpp`), `#include <bits/stdc++.h>\n${source}\nint student${at};\n`);
  }
  const bare = await bareScript("class");
  await table(
    `${CLASS_SIZE} files with <bits/stdc++.h>: times as fast as a script's ${figure(bare.seconds)} s`,
    ["class"],
    async (build) => {
      rmSync(join(SCRATCH, "cache"), { recursive: true, force: true });
      return bare.seconds / (await timed([...build, "regress", "class", "--no-large", "--no-corpus"])).seconds;
    },
  );
}

const bare = (): Promise<void> =>
  table("Seconds of the bare command, by seed", ["1", "2", "3", "4", "5"], async (build, seed) => {
    return (await timed([...build, "--seed", seed])).seconds;
  });

console.log(machine());
for (const [name, part] of Object.entries({
  first,
  firstOnAnyProblem,
  passing,
  scaling,
  whole,
  hangs,
  errors,
  header,
  bare,
}))
  if (positionals.length === 0 || positionals.includes(name)) await part();
