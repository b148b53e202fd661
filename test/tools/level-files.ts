/** Writes level files as the game's editor does. */

import { deflateSync } from "node:zlib";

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
