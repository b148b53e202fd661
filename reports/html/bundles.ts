import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

/** A script or style sheet that `npm run build` made. package.json maps `#browser/` to their folder. */
export function readBundle(name: string): string {
  return readFileSync(createRequire(import.meta.url).resolve(`#browser/${name}`), "utf8");
}
