import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    exclude: ["test/browser/**"],
    // Most tests wait on a child process, so even two cores can run two files at once.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    // The audit of every case is one test, and takes a minute on two cores.
    testTimeout: 300_000,
    hookTimeout: 120_000,
  },
});
