import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { CLI, ROOT, walkers, workspace } from "../cli/workspace.ts";

const { jobs, env } = parse(readFileSync(join(ROOT, "examples/github-actions.yml"), "utf8"));
const [PLAY, MERGE, SUMMARISE] = [...jobs.shard.steps, ...jobs.conformance.steps].filter(({ name }) => name);

/** Stands for `npx --no -- ruleproof`, and swaps the bundled cases for a few. */
const NPX = `npx() { shift 3; "${process.execPath}" "${CLI}" "\${@/#--recorded/few.yaml}"; }`;

test("the workflow's steps pass on the baseline, and fail on a change or a missing shard", async () => {
  const space = workspace({ "few.yaml": walkers("baba", "keke", "rock", "flag") });
  await space.ruleproof("init");
  const ADAPTER = "node adapter.mjs";
  const step = ({ run }, more = {}) =>
    execa("bash", ["-eo", "pipefail", "-c", `${NPX}\n${run}`], {
      cwd: space.folder,
      reject: false,
      env: { ...env, ADAPTER, SHARDS: "2", RUNNER_TEMP: space.path("temp"), GITHUB_STEP_SUMMARY: "summary", ...more },
    });

  await space.ruleproof("run", "few.yaml", "--adapter", ADAPTER, "--baseline", env.BASELINE, "--update-baseline");
  expect((await step(PLAY, { SHARD: "1" })).exitCode).toBe(0);
  expect((await step(PLAY, { SHARD: "2", ADAPTER: "false" })).exitCode).toBe(1);
  expect(await step(MERGE)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("shard 2/2 is missing") });
  await step(SUMMARISE);
  expect(space.read("summary")).toContain("There is no report");

  await step(PLAY, { SHARD: "2" });
  expect((await step(MERGE)).exitCode).toBe(0);
  await step(SUMMARISE);
  expect(space.read("summary")).toContain("Matches the baseline");

  rmSync(space.path(env.BASELINE));
  await space.ruleproof("run", "few.yaml", "--baseline", env.BASELINE, "--update-baseline");
  expect((await step(MERGE)).exitCode).toBe(1);
});
