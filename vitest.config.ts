import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import { defineConfig, type Plugin } from "vitest/config";

/** These run whole checks, many compilers, a browser or Wine. `npm run test:slow` has them. */
const SLOW = [
  "harness/{commands/check,commands/check-patch,mend/builds}.test.ts",
  "problems/lianliankan/test-data/suite.test.ts",
  "problems/declared/package/validator.test.ts",
  "solvers/blog/blog.test.ts",
  "tests/{course,huge-input,packages,whole-programs}.test.ts",
  "library/{messages,options}.test.ts",
  "tests/{confinement,cpp-reference,crashes,dialects,examples,failed-tests,faults,fix,fix-declared,full-disk,grade}.test.ts",
  "tests/{habits,leaks,machine-trouble,manual,optimising,outputs,page,precompiled-header,rare-faults}.test.ts",
  "tests/{regress,scale,submissions,test-data,toolchains,true-sentences,verdicts,warm-starts,windows}.test.ts",
];

const DIST = join(import.meta.dirname, "dist");

/** Gives tests the built modules. Node runs those as they are, while vitest slows every use of an import in a source. */
const built: Plugin = {
  name: "built",
  enforce: "pre",
  resolveId(source, importer) {
    if (!importer || !/^\..*\.ts$/.test(source)) return undefined;
    const path = join(DIST, relative(import.meta.dirname, resolve(dirname(importer), source))).replace(/ts$/, "js");
    return existsSync(path) ? path : undefined;
  },
};

const exclude = ["**/node_modules/**", "dist/**", "tests/consumer/**"];
const shared = {
  setupFiles: ["tests/support/seed.ts"],
  server: { deps: { external: [/\/dist\/.*\.js$/] } },
  maxWorkers: "100%",
  // A guard against hangs only: no test asserts speed.
  testTimeout: 300_000,
  hookTimeout: 300_000,
};

export default defineConfig({
  test: {
    globalSetup: ["tests/support/build.ts", "tests/support/scratch.ts"],
    projects: [
      { plugins: [built], test: { ...shared, name: "quick", exclude: [...exclude, ...SLOW] } },
      // These often wait for a process, so one worker more keeps every core busy.
      // Vitest runs projects with different numbers of workers only in separate groups.
      {
        plugins: [built],
        test: {
          ...shared,
          name: "slow",
          include: SLOW,
          maxWorkers: availableParallelism() + 1,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
