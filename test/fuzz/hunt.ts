import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { loadCaseFiles } from "../../harness/cases/load.ts";
import { search } from "../../harness/fuzz/search.ts";
import { run } from "../../harness/run/run.ts";
import { scratchFolder } from "../cli/workspace.ts";

/** A search on an engine in this process. It ends early once it has `enough` findings. */
export async function hunt(
  suite,
  engine,
  { enough = Number.POSITIVE_INFINITY, out = scratchFolder(), ...options } = {},
) {
  const controller = new AbortController();
  const onProgress = ({ findings }) => findings.length >= enough && controller.abort();
  const settings = { suite, engine: { engine }, seed: 1, runs: 3000, out, signal: controller.signal, onProgress };
  const report = await search({ ...settings, ...options });
  const files = readdirSync(out).map((name) => join(out, name));
  return { ...report, out, files, cases: (await loadCaseFiles(files)).cases };
}

/** Every case in the folder passes on the reference, and has this status on the engine. */
export async function expectToTellApart(out, engine, status = "failed") {
  const statuses = async (options) =>
    new Set((await run({ paths: [out], ...options })).cases.map((result) => result.status));
  expect(await statuses({})).toEqual(new Set(["passed"]));
  expect(await statuses({ engine })).toEqual(new Set([status]));
}
