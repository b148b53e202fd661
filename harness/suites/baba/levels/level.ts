/** Finds and reads the pair of files that the game's editor saves. */

import { existsSync, readdirSync } from "node:fs";
import { join, parse } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { readLayers } from "../../../../model/baba/levels/grid.ts";
import { type Level, levelOf, METADATA_SIZE } from "../../../../model/baba/levels/level.ts";
import { readMetadata } from "../../../../model/baba/levels/metadata.ts";
import { RunError } from "../../../../model/errors.ts";
import { readBytes } from "../../../files/read.ts";

/** `path` is either file of the pair. */
export function readLevel(path: string): Level {
  const givenMetadata = parse(path).ext.toLowerCase() === ".ld" && existsSync(path);
  const file = givenMetadata ? companionOf(path, ".l") : path;
  const layers = readLayers(readBytes(file), file);
  const metadataFile = givenMetadata ? path : companionOf(path, ".ld");
  // A title or a sign in an old code page does no harm, and the reader refuses a name in one.
  const text = legacyHookDecode(readBytes(metadataFile, METADATA_SIZE), "utf-8");
  return levelOf(layers, readMetadata(text, metadataFile), file);
}

function companionOf(path: string, extension: string): string {
  const { dir, name } = parse(path);
  const wanted = name + extension;
  const names = readdirSync(dir || ".");
  const found = names.includes(wanted) ? wanted : names.find((other) => other.toLowerCase() === wanted.toLowerCase());
  if (found) return join(dir, found);
  throw new RunError(
    `${join(dir, wanted)}: there is no such file`,
    "a level is a .l file and a .ld file of the same name: copy both into one folder",
  );
}
