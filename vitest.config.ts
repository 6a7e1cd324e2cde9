import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    exclude: ["**/node_modules/**", "dist/**", "tests/consumer/**"],
    globalSetup: ["tests/support/scratch.ts"],
    setupFiles: ["tests/support/seed.ts"],
    maxWorkers: "100%",
    // A guard against hangs only: no test asserts speed.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
