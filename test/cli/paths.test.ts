import { chmodSync, statSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { faulty, walkers, workspace } from "./workspace.ts";

describe.runIf(process.platform !== "win32")("links and modes", () => {
  test("a linked folder is searched, once, whether given or found", async () => {
    const { ruleproof, path } = workspace({ "top/a.yaml": walkers("baba"), "far/b.yaml": walkers("keke") });
    symlinkSync("../far", path("top/linked"));
    symlinkSync(".", path("top/loop"));
    symlinkSync("top", path("link"));
    expect((await ruleproof("run", "link")).stdout).toContain("Conforms: 2 of 2 passed");
  });

  test("a link that leads nowhere is an error", async () => {
    const { ruleproof, path } = workspace({ "top/a.yaml": walkers("baba") });
    symlinkSync("gone.yaml", path("top/b.yaml"));
    expect((await ruleproof("run", "top")).stderr).toContain("top/b.yaml: this is not a file");
  });

  test("a baseline misses no lost id for being run through a link", async () => {
    const { ruleproof, path, write } = workspace({ "top/a.yaml": walkers("baba", "keke") });
    symlinkSync("top", path("link"));
    await ruleproof("run", "top", "--baseline", "known.yaml", "--update-baseline", faulty("idle@keke"));
    write("top/a.yaml", walkers("baba"));
    expect((await ruleproof("run", "link", "--baseline", "known.yaml")).stdout).toContain("no longer exist (1)");
  });

  test("a rewritten file keeps its mode", async () => {
    const { ruleproof, path } = workspace({ "known.yaml": "" });
    chmodSync(path("known.yaml"), 0o666);
    expect((await ruleproof("run", "baba.yaml", "--baseline", "known.yaml", "--update-baseline")).exitCode).toBe(0);
    expect(statSync(path("known.yaml")).mode & 0o777).toBe(0o666);
  });
});

test.each([
  [["validate", "--", "baba.yaml"], "takes no adapter after --"],
  [["run", "--module", "gone.js"], "gone.js: there is no such module"],
])("%j exits 2", async (words, told) => {
  expect(await workspace().ruleproof(words)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(told) });
});
