import { basename, join } from "node:path";
import { globSync } from "glob";
import type { SpecSource } from "../../reports/spec/sections.ts";
import { readText } from "../files/read.ts";
import { CASES_ROOT } from "../package.ts";

/** The pages of the written spec that ships with ruleproof. */
export function readSpec(): SpecSource[] {
  return globSync("*/spec/*.md", { cwd: CASES_ROOT, posix: true })
    .sort()
    .map((file) => ({
      suite: file.slice(0, file.indexOf("/")),
      name: basename(file, ".md"),
      markdown: readText(join(CASES_ROOT, file)),
    }));
}

/** The everyday clauses, each in the words that they use, by id. */
export function readPlainWords(): Map<string, string> {
  const rows = globSync("*/plain-words.tsv", { cwd: CASES_ROOT, absolute: true }).flatMap((file) =>
    readText(file).trim().split(/\r?\n/).slice(1),
  );
  return new Map(rows.map((row) => row.split("\t") as [string, string]));
}
