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
