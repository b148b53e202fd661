/** Reads the text half of a level, as cases/baba/spec/level-files.md lays it out. */

import { checkEnd, checkLastSlots } from "./cut-off.ts";
import { Ini } from "./ini.ts";
import { type MapEntries, readMapEntries } from "./map-entries.ts";
import { changedSlots, type Offer, offersIn, type Slot, slotsIn } from "./slots.ts";

export interface Metadata {
  title?: string;
  slots: ReadonlyMap<string, Slot>;
  offers: Offer[];
  map: MapEntries;
  warnings: string[];
}

export function readMetadata(text: string, file: string): Metadata {
  const ini = new Ini(text, file);
  checkEnd(ini);
  const [changed, offers] = [changedSlots(ini), offersIn(ini)];
  const warnings = checkLastSlots(ini, changed, offers);
  const slots = slotsIn(ini, changed, offers);
  return { title: ini.text("general.name"), slots, offers, map: readMapEntries(ini, slots, warnings), warnings };
}
