import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Source } from "../model/case.ts";

/** Found through the package's own name, so that it is the same from the sources and from `dist/`. */
const MANIFEST = createRequire(import.meta.url).resolve("ruleproof/package.json");

export const PACKAGE_ROOT: string = dirname(MANIFEST);
export const CASES_ROOT: string = join(PACKAGE_ROOT, "cases");
export const VERSION: string = JSON.parse(readFileSync(MANIFEST, "utf8")).version;

/** Where a case's file is, seen from the current folder. */
export function pathOf({ file, bundled }: Omit<Source, "line">): string {
  return bundled ? join(PACKAGE_ROOT, file) : file;
}
