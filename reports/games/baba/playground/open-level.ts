import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { readLayers } from "../../../../model/baba/levels/grid.ts";
import { levelOf, METADATA_SIZE } from "../../../../model/baba/levels/level.ts";
import { readMetadata } from "../../../../model/baba/levels/metadata.ts";
import { printSetup } from "../../../../model/baba/notation.ts";
import { RunError } from "../../../../model/errors.ts";
import { equals } from "../../../../model/patterns/match.ts";
import { VERSIONS } from "../../../../reference/baba/types.ts";
import { BLANK, type Sketch, setupsOf } from "./sketch.ts";

const PAIR = "a level is a .l file and a .ld file of the same name: choose or drop both";

/**
 * The level among some files, read as `ruleproof import` reads it. It plays in `versions`, unless only another has its
 * words. Throws a `RunError`.
 */
export async function openLevel(
  files: readonly File[],
  versions: string[],
): Promise<{ sketch: Sketch; notices: string[] }> {
  const [grid, metadata] = pairIn(files);
  const layers = readLayers(await bytesOf(grid), grid.name);
  const text = legacyHookDecode(await bytesOf(metadata), "utf-8");
  const { setup, title, warnings } = levelOf(layers, readMetadata(text, metadata.name), grid.name);
  const level = {
    ...BLANK,
    board: printSetup(setup).trimEnd(),
    vocabulary: setup.vocabulary?.join(" ") ?? "",
  };
  const choices = [versions, ...VERSIONS.map((version) => [version])].map((choice) => ({ ...level, versions: choice }));
  const sketch = choices.find((choice) => "setups" in setupsOf(choice)) ?? { ...level, versions };
  const read = setupsOf(sketch);
  if ("setups" in read && !equals(setup.objects, read.setups[0]?.objects)) {
    throw new RunError(`${grid.name}: a board cannot spell all its objects' names`, "use ruleproof import, which can");
  }
  const opened = `Opened ${title ? `"${title}"` : grid.name}, ${setup.width} by ${setup.height}.`;
  return { sketch, notices: [opened, ...warnings.map((warning) => `Note: ${warning}.`)] };
}

/** The two may come one after the other, so the latest file of either kind names the level. */
function pairIn(files: readonly File[]): [File, File] {
  const stem = files.findLast(({ name }) => /\.ld?$/i.test(name))?.name.replace(/\.ld?$/i, "");
  if (stem === undefined) throw new RunError(`${files.at(-1)?.name}: this is not a level`, PAIR);
  const half = (name: string): File => {
    const found = files.findLast((file) => file.name.toLowerCase() === name.toLowerCase());
    if (!found) throw new RunError(`${name} is needed too`, PAIR);
    return found;
  };
  return [half(`${stem}.l`), half(`${stem}.ld`)];
}

/** The limit of a .ld is ample for the .l of any level that the playground takes. */
async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > METADATA_SIZE) throw new RunError(`${file.name}: it is over ${METADATA_SIZE} bytes, the limit`, PAIR);
  return new Uint8Array(await file.arrayBuffer());
}
