import { build } from "esbuild";

/** The tests start hundreds of adapters. From one file, the reference loads in a quarter of the time. */
export async function setup() {
  // No test uses TLS, and where this is set, Node parses every certificate each time that it starts.
  delete process.env.NODE_EXTRA_CA_CERTS;
  await build({
    entryPoints: ["test/fixtures/reference.ts"],
    outdir: "dist/test",
    bundle: true,
    minify: true,
    platform: "node",
    format: "esm",
  });
}
