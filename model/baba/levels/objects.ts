/** The objects of a level in ID order: those of its grid, and then those that its .ld adds. */

import { LIMITS } from "../../../reference/baba/limits.ts";
import { type BabaObject, type BabaSetup, FACINGS } from "../../../reference/baba/types.ts";
import { RunError } from "../../errors.ts";
import { plural } from "../../text.ts";
import { type Board, printPiece } from "../notation.ts";
import { isOnBoard, tileOf } from "../pieces.ts";
import type { Layer } from "./grid.ts";
import type { MapEntries } from "./map-entries.ts";
import type { Metadata } from "./metadata.ts";
import type { Slot } from "./slots.ts";
import { SLOT_AT } from "./tiles.ts";

interface Placement {
  board: BabaSetup;
  /** Those of the grid's objects. */
  slots: Set<Slot>;
  warnings: string[];
}

/** What stands in one cell of one layer, in the setup's coordinates. */
interface Cell {
  x: number;
  y: number;
  /** Its "column,row" in the tile grid. */
  place: string;
  facing: number;
}

const NO_TILE = "255,255";
const BORDER_TILE = "0,0";
const EXAMPLES = 3;

export function placeObjects(layers: readonly [Layer, ...Layer[]], metadata: Metadata, file: string): Placement {
  const size: Board = { width: layers[0].width - 2, height: layers[0].height - 2, objects: [] };
  const isInside = ({ x, y }: Pick<Cell, "x" | "y">): boolean => isOnBoard(size, { name: "", x, y });
  const cells = cellsOf(layers);
  const borders = cells.filter(({ place }) => place === BORDER_TILE);
  const filled = cells.filter(({ place }) => place !== BORDER_TILE);
  const inside = filled.filter(isInside);

  const slotAt = new Map([...metadata.offers.map(({ place, slot }) => [place, slot] as const), ...SLOT_AT]);
  const slotOf = ({ place }: Cell): Slot | undefined => metadata.slots.get(slotAt.get(place) ?? "");
  const nameless = inside.find((cell) => !slotOf(cell));
  if (nameless) throw unnamed(`${file}: the object at ${tileOf(nameless)}`, nameless, slotAt.get(nameless.place));
  const ofGrid = filled.map((cell): BabaObject => {
    const { x, y, facing } = cell;
    return { name: slotOf(cell)?.name ?? "unknown", x, y, dir: FACINGS[facing] ?? "right" };
  });
  const all = withMap(ofGrid, metadata.map);
  const objects = all.filter(isInside);
  if (objects.length > LIMITS.objects)
    throw new RunError(`${file}: the level has over ${LIMITS.objects} objects, the limit`, "use a smaller level");

  const ring = 2 * (size.width + size.height + 2);
  const gaps = ring - new Set(borders.filter((cell) => !isInside(cell)).map(tileOf)).size;
  const outside = all.filter((object) => !isInside(object));
  const warnings = [
    ...facingsOfWrongSize(layers),
    ...told(
      inside.filter(({ facing }) => !FACINGS[facing]),
      "object",
      (some) => `the facing is unknown, and taken as right, for ${some}`,
    ),
    ...told(outside, "object", (some) => `the setup leaves out what is on or beyond the border: ${some}`),
    ...told(borders.filter(isInside), "inner border tile", (some) => `the setup leaves out ${some}`),
    ...(gaps > 0 ? [`the border has ${plural(gaps, "gap")}, which the setup closes`] : []),
  ];
  return { board: { ...size, objects }, slots: new Set(inside.flatMap((cell) => slotOf(cell) ?? [])), warnings };
}

/** By column, then row, then layer, border included. */
function cellsOf(layers: readonly [Layer, ...Layer[]]): Cell[] {
  const { width, height } = layers[0];
  const cells: Cell[] = [];
  for (let x = 0; x < width; x++) {
    for (let y = 0; y < height; y++) {
      const index = y * width + x;
      for (const { tiles, facings } of layers) {
        const place = `${tiles[index * 2]},${tiles[index * 2 + 1]}`;
        if (place !== NO_TILE) cells.push({ x: x - 1, y: y - 1, place, facing: facings?.[index] ?? 0 });
      }
    }
  }
  return cells;
}

function unnamed(object: string, { place }: Cell, slot: string | undefined): RunError {
  if (!slot)
    return new RunError(`${object} is the unknown tile ${place}`, "remove it: it is not in the game's tile grid");
  return new RunError(
    `${object} is of the spare slot ${slot}, which the .ld file does not name`,
    `use the whole .ld that was saved with this .l: it lists the slot as changed, and has ${slot}_name`,
  );
}

function withMap(ofGrid: readonly BabaObject[], { icons, links, cursor, paths }: MapEntries): BabaObject[] {
  const states = new Map<string, BabaObject["icon"]>();
  for (const link of links) states.set(tileOf(link), link.icon ?? states.get(tileOf(link)));
  const objects = [...ofGrid, ...icons].map((object): BabaObject => {
    if (!states.has(tileOf(object))) return object;
    return { ...object, icon: states.get(tileOf(object)) ?? object.icon ?? "hidden" };
  });
  if (cursor && !objects.some((object) => object.name === "cursor" && tileOf(object) === tileOf(cursor)))
    objects.push({ name: "cursor", ...cursor, dir: "right" });
  return [...objects, ...paths];
}

function facingsOfWrongSize(layers: readonly Layer[]): string[] {
  const warnings = layers.flatMap(({ width, height, facings }) => {
    const cells = width * height;
    if (!facings || facings.length === cells) return [];
    const rest = facings.length < cells ? "objects past its end face right" : "the rest is passed over";
    return `a block of facings has ${plural(facings.length, "byte")} for ${cells} cells: it is read as far as it goes, and ${rest}`;
  });
  return [...new Set(warnings)];
}

/** A warning about some things, if there are any, which counts them and names the first few. */
function told(
  things: readonly { name?: string; x: number; y: number }[],
  noun: string,
  warning: (some: string) => string,
): string[] {
  const examples = things
    .slice(0, EXAMPLES)
    .map(({ name, ...place }) => `${name ? `${printPiece({ name })} ` : ""}at ${tileOf(place)}`);
  const more = things.length > EXAMPLES ? "; …" : "";
  return things.length > 0 ? [warning(`${plural(things.length, noun)} (${examples.join("; ")}${more})`)] : [];
}
