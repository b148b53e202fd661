/** Turns the pair of files that the game's editor saves into a setup. */

import { LIMITS } from "../../../reference/baba/limits.ts";
import { type BabaObject, type BabaSetup, FACINGS } from "../../../reference/baba/types.ts";
import { WORDS } from "../../../reference/baba/vocabulary.ts";
import { RunError } from "../../errors.ts";
import { clip, plural } from "../../text.ts";
import { wordOf } from "../notation.ts";
import type { Layer } from "./grid.ts";
import type { Metadata } from "./metadata.ts";
import { TILES } from "./tiles.ts";

export interface Level {
  /** The path of its `.l` file. */
  file: string;
  title?: string;
  setup: BabaSetup;
  /** What the level has and a setup cannot hold. */
  warnings: string[];
}

const NO_TILE = "255,255";
const BORDER_TILE = "0,0";
const SAVED_FACINGS = FACINGS.filter((facing) => facing !== "none");
/** By the editor's `_type`. */
const WORD_CLASSES = ["noun", "verb", "property", "prefix", "not", "letter", "and", "infix"];
/** Each object repeats its name, so a long one would multiply. */
const LONGEST_NAME = 100;
/** Bytes in a .ld file. A level's own is a few thousand. */
export const METADATA_SIZE = 1024 * 1024;

export function levelOf(layers: readonly [Layer, ...Layer[]], metadata: Metadata, file: string): Level {
  const [width, height] = [layers[0].width - 2, layers[0].height - 2];
  const objects: BabaObject[] = [];
  let innerBorders = 0;
  for (let x = 0; x < width; x++) {
    for (let y = 0; y < height; y++) {
      for (const layer of layers) {
        const { tile, facing } = cellAt(layer, x, y);
        if (tile === BORDER_TILE) innerBorders += 1;
        if (tile === BORDER_TILE || tile === NO_TILE) continue;
        const where = `${file}: the object at ${x},${y}`;
        const dir = SAVED_FACINGS[facing];
        if (!dir) throw new RunError(`${where} has the facing ${facing}, not 0 to 3`, "turn it in the editor");
        objects.push({ name: nameOf(tile, metadata, where), x, y, dir });
      }
    }
    if (objects.length > LIMITS.objects)
      throw new RunError(`${file}: the level has over ${LIMITS.objects} objects, the limit`, "use a smaller level");
  }
  const warnings = [...leftOut(metadata, innerBorders), ...reclassedWords(metadata, objects)];
  return { file, title: metadata.title, setup: { width, height, objects }, warnings };
}

function cellAt({ width, tiles, facings }: Layer, x: number, y: number): { tile: string; facing: number } {
  const cell = (y + 1) * width + x + 1;
  return { tile: `${tiles[cell * 2]},${tiles[cell * 2 + 1]}`, facing: facings?.[cell] ?? 0 };
}

function nameOf(place: string, { changed }: Metadata, where: string): string {
  const tile = TILES.get(place);
  if (!tile)
    throw new RunError(`${where} is the unknown tile ${place}`, "remove it: it is not in the game's tile grid");
  const name = changed.get(tile.slot)?.name ?? tile.name;
  if (name === undefined) {
    throw new RunError(
      `${where} is of the spare slot ${tile.slot}, which the .ld file does not name`,
      `use the .ld that was saved with this .l: it lists the slot as changed, and has ${tile.slot}_name`,
    );
  }
  if (name.length > LONGEST_NAME)
    throw new RunError(
      `${where} has a name of over ${LONGEST_NAME} characters, the limit`,
      `shorten ${tile.slot}_name`,
    );
  return name;
}

function leftOut({ icons, paths }: Metadata, innerBorders: number): string[] {
  return Object.entries({ "level icon": icons, "map path": paths, "inner border tile": innerBorders })
    .filter(([, count]) => count > 0)
    .map(([thing, count]) => `the setup leaves out ${plural(count, thing)}, so it may play differently`);
}

function reclassedWords({ changed }: Metadata, objects: readonly BabaObject[]): string[] {
  const used = new Set(objects.map(({ name }) => name));
  return [...changed].flatMap(([slot, { name = slotName(slot), type }]) => {
    const word = name && used.has(name) && wordOf(name);
    if (!word || type === undefined) return [];
    const [theirs, ours] = [WORD_CLASSES[Number(type)] ?? clip(type, 20), WORDS.get(word)?.class ?? "noun"];
    return theirs === ours ? [] : [`the level gives ${name} the class "${theirs}", but in a setup it is "${ours}"`];
  });
}

function slotName(wanted: string): string | undefined {
  return [...TILES.values()].find(({ slot }) => slot === wanted)?.name;
}
