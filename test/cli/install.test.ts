import { cpSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { ROOT, workspace } from "./workspace.ts";

/** A copy of the built package with one small file of cases, for a test to damage. */
async function installed() {
  const space = workspace();
  const copy = (path, filter?) => cpSync(join(ROOT, path), space.path(path), { recursive: true, filter });
  copy("dist", (file) => !/\.(map|d\.ts|json)$|browser$/.test(file));
  for (const path of ["package.json", "answers", "cases/baba/clauses.tsv", "cases/cards/clauses.tsv"]) copy(path);
  for (const name of ["quirks", "reports"]) copy(`cases/baba/recorded/${name}.jsonl.gz`);
  copy("cases/cards/recorded/setup.jsonl.gz");
  space.write(
    "cases/baba/a.yaml",
    "suite: baba\ncases: [{ id: a, title: First, board: rock, expect: { bonus: false } }]",
  );
  symlinkSync(join(ROOT, "node_modules"), space.path("node_modules"), "junction");
  const node = (...words) => execa(process.execPath, words, { cwd: space.folder, reject: false, all: true });
  await node("dist/scripts/precompile-cases.js");
  return { ...space, node, ruleproof: (...words) => node("dist/harness/cli.js", ...words) };
}

test("the cache of cases is not used once it is damaged, or once the loader has changed", async () => {
  const { ruleproof, node, read, write, path } = await installed();
  const cache = read("dist/cases.json");
  for (const damaged of [cache.slice(0, 100), cache.replace("First", "Worst")]) {
    write("dist/cases.json", damaged);
    expect((await ruleproof("list")).all).toContain("First");
  }
  write("dist/cases.json", cache);
  const loader = "dist/harness/cases/load.js";
  write(loader, `console.log("parsed afresh");\n${readFileSync(path(loader))}`);
  // The command is a bundle with a loader of its own, so it takes the library to show which one ran.
  write("list.mjs", 'await (await import("./dist/harness/index.js")).run();');
  expect((await node("list.mjs")).all).toContain("parsed afresh");
});

test("--recorded is an error when any of the recordings are missing", async () => {
  const { ruleproof, path } = await installed();
  for (const gone of ["cases/baba/recorded/reports.jsonl.gz", "cases/baba/recorded"]) {
    rmSync(path(gone), { recursive: true });
    expect(await ruleproof("run", "--recorded")).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining(`${path(gone)}: these bundled recordings are missing`),
    });
  }
});
