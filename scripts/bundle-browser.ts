/** Bundles the scripts and styles of the HTML pages into dist/browser/, so that an installed copy only reads them. */

import { type BuildOptions, build } from "esbuild";
import { globSync } from "glob";

const COMMON: BuildOptions = { bundle: true, minify: true, target: "es2022", logLevel: "warning" };

/** A classic script, as browsers refuse modules on a page opened from disk. */
function script(name: string, entry: string, libraries: string, external: string[] = []): Promise<unknown> {
  const banner = { js: `/*! Includes ${libraries}, under the MIT licence. */` };
  return build({
    ...COMMON,
    entryPoints: [entry],
    outfile: `dist/browser/${name}.js`,
    format: "iife",
    banner,
    external,
  });
}

function styles(name: string, patterns: string[]): Promise<unknown> {
  const files = patterns.flatMap((pattern) => globSync(pattern, { posix: true }).sort());
  const stdin = {
    contents: files.map((file) => `@import "./${file}";`).join(""),
    loader: "css",
    resolveDir: ".",
  } as const;
  return build({ ...COMMON, stdin, outfile: `dist/browser/${name}.css` });
}

const BASE = ["reports/html/base.css", "reports/html/parts/*.css"];
const PREACT = "Preact (c) Jason Miller";

const SITE_LIBRARIES = [
  "dagre (c) Chris Pettitt",
  "MiniSearch (c) Luca Ongaro",
  "stemmer (c) Titus Wormer",
  "fastest-levenshtein (c) Kasper Unn Weihe",
  "pako (c) Vitaly Puzrin and Andrei Tuputcyn (in part under the zlib licence)",
  "@exodus/bytes (c) Exodus Movement",
];

await Promise.all([
  // A report plays nothing, so it goes without the engines.
  script("report", "reports/html/browser.tsx", `${PREACT} and shlex (c) Ryan Govostes`, ["*/playable.ts"]),
  script("site", "reports/site/browser.tsx", `${PREACT}, ${SITE_LIBRARIES.join(", ")}`),
  styles("report", [...BASE, "reports/games/*/drawing.css", "reports/html/report/*.css"]),
  styles("site", [...BASE, "reports/games/*/!(playtest).css", "reports/site/*.css"]),
  styles("playtest", [
    ...BASE,
    "reports/games/*/!(playtest).css",
    "reports/playtest/*.css",
    "reports/games/*/playtest.css",
  ]),
  styles("compare", [...BASE, "reports/compare/*.css"]),
]);
