/** Writes the site once for all the tests, into a folder that they reach from disk or from a static server. */

import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";

const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };

export default async function host({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), "ruleproof é "));
  await execa(process.execPath, ["dist/harness/cli.js", "site", "--out", folder]);
  // A host seldom has the site at its root.
  const server = createServer((request, response) => {
    const file = join(folder, new URL(request.url, "http://127.0.0.1").pathname.replace("/hosted", ""));
    if (existsSync(file)) response.setHeader("Content-Type", TYPES[extname(file)]).end(readFileSync(file));
    else response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  provide("folder", folder);
  provide("roots", {
    disk: pathToFileURL(`${folder}/`).href,
    server: `http://127.0.0.1:${server.address().port}/hosted/`,
  });
  return () => {
    server.close();
    rmSync(folder, { recursive: true, force: true });
  };
}
