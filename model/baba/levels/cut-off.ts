/** A .ld has no mark at its end, and one that is cut off would quietly give its objects other names. These are the signs. */

import type { FileError } from "../../errors.ts";
import { plural } from "../../text.ts";
import type { Ini } from "./ini.ts";
import type { Offer } from "./slots.ts";
import { DEFAULT_NAMES } from "./tiles.ts";

const COPY_AGAIN = "copy the whole file again, or save the level again in the game's editor";

export function cutOff(ini: Ini, sign: string, fix: string = COPY_AGAIN): FileError {
  return ini.fault(undefined, `the file is cut off: ${sign}`, fix);
}

/** The editor ends every line, and always lists the changed slots, even if there are none. */
export function checkEnd(ini: Ini): void {
  if (!ini.end.isBroken && !hasWholeLastLine(ini))
    throw cutOff(ini, "it ends within this line", `${COPY_AGAIN}; if the line is whole, end it with a line break`);
  if (!ini.entries.has("tiles.changed") && !ini.entries.has("tiles.changed_short"))
    throw cutOff(ini, 'it ends before the line "changed=" of [tiles]');
}

/** A text editor may drop the last line break, and some lines show by themselves that they are whole. */
function hasWholeLastLine(ini: Ini): boolean {
  const { text } = ini.end;
  if (!/^changed_short\s*=.*,$/i.test(text)) return /^[;#]|colour\s*=\s*\d+\s*,\s*\d+$/i.test(text);
  return ini.list("tiles.changed_short")?.length === ini.list("tiles.changed")?.length;
}

/**
 * The editor writes the keys of the changed slots in the order of their list, so a cut leaves the last slots without
 * any. One such slot may also have been changed and changed back, which gets a warning.
 */
export function checkLastSlots(ini: Ini, changed: readonly string[], offers: readonly Offer[]): string[] {
  if (ini.lastSection !== "tiles" || ini.entries.has("tiles.changed_short")) return [];
  const described = new Set([...ini.entries.keys()].map((key) => /^tiles\.(object\d+)_/.exec(key)?.[1]));
  const renamed = new Set(offers.flatMap(({ slot, name }) => (name === DEFAULT_NAMES.get(slot) ? [] : slot)));
  // An editor with an object list also lists the slots that it leaves as they are.
  const needsKeys = (slot: string): boolean => renamed.has(slot) || !ini.entries.has("general.currobjlist_total");
  const bare = changed.slice(changed.findLastIndex((slot) => described.has(slot)) + 1).filter(needsKeys);
  if (bare.length > 1 || (bare.length > 0 && ini.entries.get("tiles.changed")?.line === ini.end.line))
    throw cutOff(ini, `it ends before the keys of ${plural(bare.length, "changed slot")}, from ${bare[0]} on`);
  return bare.map((slot) => `the .ld lists ${slot} as changed but ends before saying how, so it may be cut off`);
}
