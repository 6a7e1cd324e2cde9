import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    exclude: ["**/node_modules/**", "dist/**", "examples/**"],
    setupFiles: ["tests/support/seed.ts"],
    // A guard against hangs only: no test asserts speed.
    testTimeout: 240_000,
    hookTimeout: 240_000,
  },
});
