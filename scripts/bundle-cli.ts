/** Replaces the compiled command with a bundle: Node takes longer to load its hundreds of modules than to run a case. */

import { rmSync } from "node:fs";
import { build } from "esbuild";

rmSync("dist/cli", { recursive: true, force: true });
await build({
  entryPoints: { "harness/cli": "harness/cli.ts" },
  outdir: "dist",
  // What a command imports on demand stays apart.
  chunkNames: "cli/[name]-[hash]",
  splitting: true,
  bundle: true,
  packages: "external",
  platform: "node",
  format: "esm",
  target: "node20",
  logLevel: "warning",
});
