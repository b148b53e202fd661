/** Measures each engine under its suite's YAML cases, with c8. Any arguments go on to `ruleproof run`. */

import { spawnSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { relative, sep } from "node:path";
import { transformSync } from "esbuild";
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
    ...["text", "html", "json-summary"].map((reporter) => `--reporter=${reporter}`),
    "--skip-full",
    "--exclude-after-remap",
    ...files.map((file) => `--include=${file}`),
  ];
  const run = [process.execPath, "dist/harness/cli.js", "run", "--suite", suite, ...process.argv.slice(2)];
  if (spawnSync(process.execPath, [...c8, ...run], { stdio: "inherit" }).status !== 0) return ["the run failed"];

  const summary: Record<string, FileCoverage> = JSON.parse(readFileSync(`${folder}/coverage-summary.json`, "utf8"));
  const measured = Object.entries(summary).map(([file, of]) => [relative(".", file).replaceAll(sep, "/"), of] as const);
  const { figures, problems } = judgeCoverage(files, new Map(measured));
  console.log(`${suite}: ${figures.join(" and ")}, in ${files.length} files; see ${folder}/index.html\n`);
  return problems;
}

const problems = [...SUITES.keys()].flatMap((suite) => problemsOf(suite).map((problem) => `${suite}: ${problem}`));
for (const problem of problems) console.error(problem);
if (problems.length > 0) process.exitCode = 1;
