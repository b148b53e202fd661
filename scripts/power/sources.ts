/** The code against which the power of the cases is measured, by coverage and by mutation alike. */

import { posix } from "node:path";
import { globSync } from "glob";
import { PACKAGE_ROOT } from "../../harness/package.ts";

/** What no case can reach, each with the vitest file that tests it instead. */
export const EXCLUSIONS: Readonly<Record<string, string>> = {
  "reference/baba/limits.ts": "test/reference/baba-limits.test.ts",
  "reference/baba/world/key.ts": "test/reference/baba-clone.test.ts",
  "reference/cards/limits.ts": "test/reference/cards-limits.test.ts",
  "reference/cards/{walk,node-info}.ts": "test/reference/cards-walk.test.ts",
  "reference/cards/{clone,key,refusal}.ts": "test/reference/cards-clone.test.ts",
};

/** Tracing changes no answer, so only the audit can reach it, and no case can catch a mutant of it. */
export function isTracing(file: string): boolean {
  return /\/(tracing|reports)\/|(reports|twinned-game)\.ts$/.test(file);
}

/** An engine's own files and those that the engines share, as paths from the package's root. */
export function sourcesOf(suite: string): string[] {
  return globSync(["reference/*.ts", `reference/${suite}/**/*.ts`], {
    cwd: PACKAGE_ROOT,
    ignore: Object.keys(EXCLUSIONS),
    posix: true,
  }).sort();
}

/** The sources in a folder, or the one that a path or PATH:FIRST-LAST names. A path may start at the engine's folder. */
export function sourcesAt(suite: string, path: string): string[] {
  const [place = "", ...lines] = path.replace(/\/$/, "").split(":");
  const places = [place, `reference/${suite}/${place}`].map(posix.normalize);
  const sources = sourcesOf(suite).filter((file) => places.some((at) => `${file}/`.startsWith(`${at}/`)));
  if (sources.length === 0) throw new Error(`"${path}" holds no source of the ${suite} engine that cases can reach`);
  return sources.map((file) => [file, ...lines].join(":"));
}
