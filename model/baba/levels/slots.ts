/** What each of the editor's slots holds in one level. */

import { LIMITS } from "../../../reference/baba/limits.ts";
import { clip } from "../../text.ts";
import type { Ini } from "./ini.ts";
import { DEFAULT_NAMES, slotWritten } from "./tiles.ts";

export interface Slot {
  /** Such as `object041`. */
  id: string;
  name: string;
  /** The rest is there only where the level changes it. A word's class is by the editor's number. */
  type?: string;
  /** `text` or `object`. */
  unitType?: string;
  /** The classes that may follow a verb or an infix. */
  argumentTypes?: string[];
  /** Further words that may. */
  extraArguments?: string[];
}

/** An entry of the list from which the level's author picks objects. Older levels have none, and offer every slot. */
export interface Offer {
  slot: string;
  /** As it was when it was added to the list. */
  name?: string;
  /** Its "column,row" in the tile grid. */
  place?: string;
}

/** Each object repeats its name, so a long one would multiply. */
const LONGEST_NAME = 100;

/** The slots that the level redefines, in its own order. The editor leaves stale keys behind for others. */
export function changedSlots(ini: Ini): string[] {
  const short = [...ini.entries.keys()].filter((key) => key.startsWith("tiles.changed_short"));
  // A short list that is in parts may be missing some, so then the long one counts too.
  const isShortWhole = short.length > 0 && (ini.number("tiles.changed_count") ?? 1) <= short.length;
  const keys = isShortWhole ? short : ["tiles.changed", ...short];
  return [...new Set(keys.flatMap((key) => ini.list(key)?.map((item) => slotIn(ini, key, item)) ?? []))];
}

export function slotIn(ini: Ini, key: string, written: string): string {
  const slot = slotWritten(written);
  if (slot) return slot;
  throw ini.fault(key, `"${clip(written, 40)}" is not a slot`, 'write a slot as "object041", or as "041"');
}

/** The numbers, from `first`, of a section's live entries. */
export function liveEntries(ini: Ini, countKey: string, first = 0): number[] {
  const count = ini.number(`general.${countKey}`) ?? 0;
  if (count > LIMITS.objects)
    throw ini.fault(`general.${countKey}`, `${countKey} is over ${LIMITS.objects}, the limit`, "use a smaller level");
  return Array.from({ length: count }, (_, index) => first + index);
}

export function offersIn(ini: Ini): Offer[] {
  return liveEntries(ini, "currobjlist_total", 1).flatMap((number) => {
    const field = (key: string): string | undefined => ini.text(`currobjlist.${number}${key}`);
    const slot = slotWritten(field("object") ?? "");
    return slot
      ? { slot, name: nameAt(ini, `currobjlist.${number}name`), place: field("tile")?.replace(/\s/g, "") }
      : [];
  });
}

/** Every slot that has a name, by id. */
export function slotsIn(ini: Ini, changed: readonly string[], offers: readonly Offer[]): Map<string, Slot> {
  const offered = offers.flatMap(({ slot, name }) => (name ? [[slot, name] as const] : []));
  const slots = new Map<string, Slot>([...offered, ...DEFAULT_NAMES].map(([id, name]) => [id, { id, name }]));
  for (const id of changed) {
    const name = nameAt(ini, `tiles.${id}_name`) ?? slots.get(id)?.name;
    if (name === undefined) continue;
    slots.set(id, {
      id,
      name,
      type: ini.text(`tiles.${id}_type`),
      unitType: ini.text(`tiles.${id}_unittype`)?.toLowerCase(),
      argumentTypes: ini.list(`tiles.${id}_argtype`),
      extraArguments: ini.list(`tiles.${id}_argextra`),
    });
  }
  return slots;
}

function nameAt(ini: Ini, key: string): string | undefined {
  const name = ini.text(key);
  if (name && name.length > LONGEST_NAME)
    throw ini.fault(key, `this name has over ${LONGEST_NAME} characters, the limit`, "shorten it");
  if (name?.includes("\ufffd")) throw ini.fault(key, "this name is not UTF-8", "save the file as UTF-8");
  return name;
}
