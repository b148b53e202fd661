import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

/** It replaces a module of the engine, which takes vitest's own loader and a process of its own. */
const MOCKING = "test/suite/ignored-words.test.ts";
/** Only a backstop for a hang. The audit of every case is one test, and takes minutes on a busy machine. */
const testTimeout = 300_000;

export default defineConfig({
  test: {
    silent: "passed-only",
    globalSetup: "test/setup.mjs",
    // Many tests wait on a child process, so even two cores can run three files at once.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    projects: [
      {
        test: {
          name: "shared",
          include: ["test/**/*.test.ts"],
          exclude: ["test/browser/**", MOCKING],
          testTimeout,
          // Node itself loads the product, once for each worker, so that it is compiled once and stays optimised.
          isolate: false,
          execArgv: ["--import", new URL("test/loader/register.mjs", import.meta.url).href],
          server: { deps: { external: [/(?<!\.test)\.tsx?$/] } },
        },
      },
      { test: { name: "isolated", include: [MOCKING], testTimeout } },
    ],
  },
});
