/** Measures each engine under its suite's YAML cases, run and then audited, with c8. Any arguments go on to both. */

import { spawnSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { relative } from "node:path";
import { transformSync } from "esbuild";
import { withSlashes } from "../../harness/files/paths.ts";
import { SUITES } from "../../model/suites.ts";
import { type FileCoverage, judgeCoverage } from "./coverage-gate.ts";
import { sourcesOf } from "./sources.ts";

const C8 = createRequire(import.meta.url).resolve("c8/bin/c8.js");

/** A file of types or re-exports alone has nothing to run. */
function hasCode(file: string): boolean {
  const withoutReExports = readFileSync(file, "utf8").replace(/^export \{[^}]*\} from .*$/gm, "");
  return transformSync(withoutReExports, { loader: "ts", minify: true }).code !== "";
}

function problemsOf(suite: string): string[] {
  const files = sourcesOf(suite).filter(hasCode);
  const folder = `coverage/${suite}`;
  rmSync(folder, { recursive: true, force: true });
  const c8 = [
    C8,
    `--reports-dir=${folder}`,
    "--clean=false",
    ...["text", "html", "json-summary"].map((reporter) => `--reporter=${reporter}`),
    "--skip-full",
    "--exclude-after-remap",
    ...files.map((file) => `--include=${file}`),
  ];
  const cli = (command: string): string[] => [
    "dist/scripts/power/cli.js",
    command,
    "--suite",
    suite,
    ...process.argv.slice(2),
  ];
  const passes = (args: string[], env = process.env): boolean =>
    spawnSync(process.execPath, args, { stdio: "inherit", env }).status === 0;
  if (!passes(cli("run"), { ...process.env, NODE_V8_COVERAGE: `${folder}/tmp` })) return ["the run failed"];
  // The audit listens to the events, and so reaches the code that reports them. c8 adds up the two.
  if (!passes([...c8, process.execPath, ...cli("validate")])) return ["the audit failed"];

  const summary: Record<string, FileCoverage> = JSON.parse(readFileSync(`${folder}/coverage-summary.json`, "utf8"));
  const measured = Object.entries(summary).map(([file, of]) => [withSlashes(relative(".", file)), of] as const);
  const { figures, problems } = judgeCoverage(files, new Map(measured));
  console.log(`${suite}: ${figures.join(" and ")}, in ${files.length} files; see ${folder}/index.html\n`);
  return problems;
}

const problems = [...SUITES.keys()].flatMap((suite) => problemsOf(suite).map((problem) => `${suite}: ${problem}`));
for (const problem of problems) console.error(problem);
if (problems.length > 0) process.exitCode = 1;
