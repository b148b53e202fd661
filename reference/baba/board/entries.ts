import { FACINGS, type Facing } from "../types.ts";
import { BY_FACING, type Direction } from "./direction.ts";
import type { Blueprint, Marks, Position } from "./things.ts";

/**
 * One change, with what it takes to reverse it. Entries are plain values that know no tile and no object, so clones
 * share them. A `turn` stays on its tile, and a `jump` is a move by SELECT, which BACK does not replay.
 */
export type Entry =
  | ({ type: "move" | "turn" | "jump"; tag: number; facing: Direction } & Position)
  | { type: "creation"; tag: number; source: number | undefined }
  | Loss
  | { type: "marks"; tag: number; marks: Partial<Marks> }
  | ({ type: "level"; facing: Direction } & Position)
  | { type: "bonus" };

/** An object was taken away from this position. */
export interface Loss extends Position {
  type: "removal" | "done";
  tag: number;
  unit: Blueprint;
  boreOnRules: boolean;
}

export function tagOf(entry: Entry): number | undefined {
  return "tag" in entry ? entry.tag : undefined;
}

// A long game's history would be most of the heap, and most of the garbage collector's work. So a closed record keeps
// its common entries as a few slots each in one flat list: a head that holds the type, facing and position, the tag,
// and whatever else there is. A rare entry stays as it is.

export type Slot = number | string | undefined | Entry;

const PACKED_TYPES = ["move", "turn", "creation", "removal"] as const;
const [MOVE, TURN, CREATION, REMOVAL] = [0, 1, 2, 3];

/** Packing goes through this, so that each record gets a list of just its size. */
const buffer: Slot[] = [];

export function pack(entries: readonly Entry[]): readonly Slot[] {
  let end = 0;
  for (const entry of entries) {
    if (entry.type === "creation") {
      buffer[end++] = CREATION;
      buffer[end++] = entry.tag;
      buffer[end++] = entry.source;
    } else if ((entry.type === "move" || entry.type === "turn") && fitsHead(entry)) {
      buffer[end++] = headOf(entry.type === "move" ? MOVE : TURN, entry.facing, entry);
      buffer[end++] = entry.tag;
    } else if (entry.type === "removal" && isPlainLoss(entry)) {
      buffer[end++] = headOf(REMOVAL, entry.unit.facing, entry);
      buffer[end++] = entry.tag;
      buffer[end++] = entry.unit.name;
      buffer[end++] = entry.unit.original;
    } else {
      buffer[end++] = entry;
    }
  }
  return buffer.slice(0, end);
}

export function unpack(slots: readonly Slot[]): Entry[] {
  const entries: Entry[] = [];
  for (let at = 0; at < slots.length; ) {
    const head = slots[at++] as number | Entry;
    if (typeof head !== "number") {
      entries.push(head);
      continue;
    }
    const type = PACKED_TYPES[head & 3] as (typeof PACKED_TYPES)[number];
    const facing = BY_FACING[FACINGS[(head >> 2) & 7] as Facing];
    const [x, y, tag] = [(head >> 5) & 255, head >> 13, slots[at++] as number];
    if (type === "creation") entries.push({ type, tag, source: slots[at++] as number | undefined });
    else if (type !== "removal") entries.push({ type, tag, facing, x, y });
    else {
      const unit = {
        name: slots[at++] as string,
        facing,
        tag,
        original: slots[at++] as string | undefined,
        role: undefined,
      };
      entries.push({ type, tag, unit, boreOnRules: false, x, y });
    }
  }
  return entries;
}

function fitsHead({ x, y }: Position): boolean {
  return (x | y) >>> 8 === 0;
}

function headOf(type: number, facing: Direction, { x, y }: Position): number {
  return type | (facing.number << 2) | (x << 5) | (y << 13);
}

function isPlainLoss(loss: Loss): boolean {
  const { role, followed, backMark } = loss.unit;
  return !loss.boreOnRules && role === undefined && followed === undefined && backMark === undefined && fitsHead(loss);
}
