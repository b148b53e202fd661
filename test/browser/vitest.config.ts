import { defineConfig } from "vitest/config";

/** Every test runs in each. Between them they have every pair of a browser, a screen and a place. */
const SETTINGS = [
  { browser: "chromium", screen: "desktop", place: "server" },
  { browser: "chromium", screen: "phone", place: "disk" },
  { browser: "firefox", screen: "desktop", place: "disk" },
  { browser: "firefox", screen: "phone", place: "server" },
];

export default defineConfig({
  test: {
    globalSetup: ["test/setup.mjs", "test/browser/hosting.ts"],
    fileParallelism: false,
    projects: SETTINGS.map((setting) => ({
      test: {
        name: Object.values(setting).join("-"),
        provide: setting,
        include: ["test/browser/*.test.ts"],
        testTimeout: 120_000,
        hookTimeout: 120_000,
        expect: { poll: { timeout: 15_000 } },
      },
    })),
  },
});
