// `regress --no-large` on 200 generated C++ submissions, beside a bare script that compiles them and runs them on the same cases.
// Then `grade` on the same programs.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readPackageFile } from "../harness/package-files.ts";
import { bareScript, figure, machine, SCRATCH, timedReport } from "./measure.ts";

/** Two in five are wrong, as among real submissions, and two in five clear a full-size table for each query. */
const ORIGINALS = [
  "cpp-reference/reference.cpp",
  "cpp-reference/blog2-wrong.cpp",
  "cpp-reference/reference.cpp",
  "examples/contestant/solution.cpp",
  "cpp-reference/blog2-correct.cpp",
];

function generateClass(folder: string, size: number): void {
  mkdirSync(join(SCRATCH, folder));
  for (let at = 0; at < size; at++) {
    writeFileSync(
      join(SCRATCH, folder, `${at}.cpp`),
      `${readPackageFile(ORIGINALS[at % ORIGINALS.length])}\nint ${folder}${at};\n`,
    );
  }
}

generateClass("few", 20);
generateClass("many", 200);

const bare = await bareScript("many");
const few = await timedReport(["regress", "few", "--no-large"]);
const many = await timedReport(["regress", "many", "--no-large"]);
const builds = (): number => readdirSync(join(SCRATCH, "cache")).length;
const before = builds();
await timedReport(["regress", "few", "--no-large"]);
const recompiled = builds() - before;
rmSync(join(SCRATCH, "cache"), { recursive: true });
const fewGraded = await timedReport(["grade", "few", "--no-large"]);
const graded = await timedReport(["grade", "many", "--no-large"]);

console.log(machine());
console.log(
  `200 submissions: ${figure(many.seconds)} s, ${figure(many.seconds / bare.seconds)} times the bare script's ${figure(bare.seconds)} s`,
);
console.log(
  `verdicts: ${many.report.results.filter(({ verdict }) => verdict === "AC").length} AC of ${many.report.results.length}`,
);
console.log(
  `memory: ${figure(few.peakMb)} MB for 20, ${figure(many.peakMb)} MB for 200; a second run of the 20 compiled ${recompiled}`,
);
console.log(
  `grade: ${figure(graded.seconds)} s, ${figure(graded.seconds / many.seconds)} times regress; ${figure(fewGraded.peakMb)} MB for 20, ${figure(graded.peakMb)} MB for 200`,
);
