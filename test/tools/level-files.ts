/** Writes level files as the game's editor does. */

import { deflateSync } from "node:zlib";
import { SLOT_AT } from "../../model/baba/levels/tiles.ts";
import { parseBoard, setupOf } from "../../model/baba/notation.ts";
import { tileOf } from "../../model/baba/pieces.ts";
import { groupBy } from "../../model/collections.ts";
import { FACINGS } from "../../reference/baba/types.ts";

export const TILE = {
  baba: [1, 0],
  keke: [2, 0],
  rock: [3, 0],
  flag: [0, 2],
  star: [6, 3],
  spare: [0, 12],
  border: [0, 0],
  BABA: [9, 1],
  FLAG: [11, 1],
  IS: [1, 3],
  YOU: [11, 4],
  WIN: [10, 3],
};

function u32(value) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32LE(value);
  return bytes;
}

function joined(...parts) {
  return Buffer.concat(parts.map((part) => Buffer.from(part)));
}

/** `width` and `height` include the border, and the blocks are given already deflated. */
export function rawLayer(width, height, main, data?) {
  const facings = data ? joined("DATA", [1, 0, 0, 0, 0], u32(data.length), data) : [];
  return joined(u32(width), u32(height), Buffer.alloc(32), [data ? 2 : 1], "MAIN", u32(main.length), main, facings);
}

/** Each cell is [tile, x, y, facing], in the setup's coordinates. */
export function layer(width, height, cells, { withFacings = true } = {}) {
  const [across, down] = [width + 2, height + 2];
  const main = Buffer.alloc(across * down * 2);
  const data = Buffer.alloc(across * down);
  const indexOf = (x, y) => (y + 1) * across + x + 1;
  for (let y = 0; y < height; y++) main.fill(255, indexOf(0, y) * 2, indexOf(width, y) * 2);
  for (const [tile, x, y, facing = 0] of cells) {
    main.set(tile, indexOf(x, y) * 2);
    data[indexOf(x, y)] = facing;
  }
  return rawLayer(across, down, deflateSync(main), withFacings ? deflateSync(data) : undefined);
}

export function levelFile(...layers) {
  const body = joined([layers.length, 0], ...layers);
  return joined("ACHTUNG!", [5, 1], "MAP ", u32(2), [0, 0], "LAYR", u32(body.length), body);
}

/** Baba wins by walking three tiles to the right. */
export const WALK = levelFile(
  layer(4, 3, [
    [TILE.baba, 0, 0],
    [TILE.flag, 3, 0],
    ...[TILE.BABA, TILE.IS, TILE.YOU].map((tile, x) => [tile, x, 1]),
    ...[TILE.FLAG, TILE.IS, TILE.WIN].map((tile, x) => [tile, x, 2]),
  ]),
);

export const PLAIN_LD = "[general]\nname=a walk\nlevels=0\n[tiles]\nchanged=\n";

/** The two files of a level that is drawn as a board. Each name gets a slot, and is all that the level defines but `more`. */
export function drawnLevel(board, { general = "", sections = "", tiles = "", more = [] } = {}) {
  const { width, height, objects } = setupOf(parseBoard(board));
  const names = [...new Set([...objects.map(({ name }) => name), ...more])];
  const slots = [...SLOT_AT].slice(120).map(([place, slot], index) => ({ place, slot, name: names[index] }));
  const used = slots.slice(0, names.length);
  const stacks = [...groupBy(objects, tileOf).values()];
  const cellOf = ({ name, x, y, dir }) => [
    used[names.indexOf(name)].place.split(",").map(Number),
    x,
    y,
    FACINGS.indexOf(dir),
  ];
  const layers = [0, 1, 2].map((depth) => stacks.flatMap((stack) => stack[depth] ?? []).map(cellOf));
  const lines = [
    `[general]\nname=drawn\ncurrobjlist_total=${used.length}\n${general}`,
    `${sections}\n[currobjlist]`,
    ...used.map(({ slot, name }, index) => `${index + 1}name=${name}\n${index + 1}object=${slot}`),
    `[tiles]\nchanged=${used.map(({ slot }) => `${slot},`).join("")}`,
    ...used.map(({ slot, name }) => `${slot}_name=${name}`),
    // In `tiles`, {text_has} stands for the slot of that name.
    tiles.replace(/\{(\w+)\}/g, (_, name) => used[names.indexOf(name)].slot),
  ];
  return { l: levelFile(...layers.map((cells) => layer(width, height, cells))), ld: `${lines.join("\n")}\n` };
}
