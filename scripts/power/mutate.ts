/** Scores a suite's YAML cases by the share of Stryker's mutants of its reference engine that they catch. */

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, relative } from "node:path";
import { fileURLToPath } from "node:url";
import type { MutantResult, MutantStatus } from "@stryker-mutator/api/core";
import { Stryker } from "@stryker-mutator/core";
import { Argument, Command } from "commander";
import { groupBy } from "../../model/collections.ts";
import { SUITES } from "../../model/suites.ts";
import { isTracing, sourcesAt, sourcesOf } from "./sources.ts";

const TARGET = 90;
/** Stryker's own score leaves out mutants that crash the runner. Here they count against the cases. */
const CAUGHT: readonly MutantStatus[] = ["Killed", "Timeout"];

function runStryker(suite: string, files: string[], concurrency: string | undefined): Promise<MutantResult[]> {
  return new Stryker({
    mutate: files,
    concurrency: concurrency === undefined ? undefined : Number(concurrency),
    plugins: ["stryker-runner.js", "event-code.js"].map((file) => fileURLToPath(new URL(file, import.meta.url))),
    ignorers: ["event-code"],
    testRunner: `${suite}-cases`,
    coverageAnalysis: "perTest",
    // The runner ends endless loops itself. This clock is a backstop, and a busy machine must not trip it.
    timeoutMS: 60_000,
    ignorePatterns: ["/*", "!/reference"],
    // Stryker reads a tsconfig through a compiler API that TypeScript 7 no longer has.
    tsconfigFile: "none",
    reporters: ["progress"],
  }).runMutationTest();
}

function lineOf({ status, statusReason, fileName, location, replacement }: MutantResult): string {
  const { start, end } = location;
  const place = `${relative(".", fileName)}:${start.line}:${start.column}-${end.line}:${end.column}`;
  return [status, place, replacement, statusReason].map((field = "") => field.replace(/\s+/g, " ")).join("\t");
}

function scoreOf(mutants: readonly MutantResult[]): { score: number; figure: string } {
  const caught = mutants.filter(({ status }) => CAUGHT.includes(status)).length;
  const score = (100 * caught) / Math.max(1, mutants.length);
  return { score, figure: `${caught} of ${mutants.length} mutants caught, ${score.toFixed(1)}%` };
}

async function mutate(suite: string, paths: string[], { concurrency }: { concurrency?: string }): Promise<void> {
  const files = (paths.length > 0 ? paths.flatMap((path) => sourcesAt(suite, path)) : sourcesOf(suite)).filter(
    (file) => !isTracing(file),
  );
  const mutants = (await runStryker(suite, files, concurrency)).filter(({ status }) => status !== "Ignored");
  const list = `coverage/mutants-${suite}.tsv`;
  const notKilled = mutants.filter(({ status }) => status !== "Killed").map(lineOf);
  mkdirSync(dirname(list), { recursive: true });
  writeFileSync(list, `${notKilled.sort(new Intl.Collator("en", { numeric: true }).compare).join("\n")}\n`);

  const byFolder = groupBy(mutants, ({ fileName }) => relative(".", dirname(fileName)));
  for (const folder of [...byFolder.keys()].sort())
    console.log(`${folder}: ${scoreOf(byFolder.get(folder) ?? []).figure}`);
  const { score, figure } = scoreOf(mutants);
  for (const [status, { length }] of groupBy(mutants, ({ status }) => status)) console.log(`${status}: ${length}`);
  console.log(`${suite}: ${figure} (target ${TARGET}%)`);
  console.log(`Those that no case killed are listed in ${list}`);
  if (score < TARGET) process.exitCode = 1;
}

await new Command("npm run mutate --")
  .addArgument(new Argument("<suite>").choices([...SUITES.keys()]))
  .argument("[paths...]", "mutate only these: each a folder, a file, or FILE:FIRST-LAST for some of its lines")
  .option("--concurrency <count>", "how many mutants to try at once")
  .action(mutate)
  .parseAsync();
