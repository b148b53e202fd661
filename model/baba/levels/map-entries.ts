/** What a .ld adds to the grid: level icons, the objects that lead to levels, the cursor and paths. */

import { type BabaObject, FACINGS, type Facing, type IconState } from "../../../reference/baba/types.ts";
import { clip } from "../../text.ts";
import { tileOf } from "../pieces.ts";
import { cutOff } from "./cut-off.ts";
import type { Ini } from "./ini.ts";
import { liveEntries, type Slot, slotIn } from "./slots.ts";

type Place = Pick<BabaObject, "x" | "y">;

/** In the setup's coordinates, though not always on its board. */
export interface MapEntries {
  icons: BabaObject[];
  /** The tiles whose objects lead to a level. */
  links: (Place & { icon?: IconState })[];
  cursor?: Place;
  paths: BabaObject[];
}

/** An entry of a section, whose keys all begin with `prefix`. */
interface Placed extends Place {
  prefix: string;
}

/** By the editor's number. A level that has been completed acts as an open one. */
const STATES: readonly IconState[] = ["hidden", "locked", "open", "open"];

/** Adds to `warnings` what it cannot keep. */
export function readMapEntries(ini: Ini, slots: ReadonlyMap<string, Slot>, warnings: string[]): MapEntries {
  const entriesOf = (section: string): Placed[] => placedEntries(ini, section, warnings);
  const [x, y] = [ini.number("general.selectorx") ?? 0, ini.number("general.selectory") ?? 0];
  return {
    icons: entriesOf("levels").map(({ prefix, ...place }) => ({
      name: "level",
      ...place,
      dir: facingAt(ini, `${prefix}dir`) ?? "right",
      icon: stateIn(ini, `${prefix}state`, ini.text(`${prefix}state`) ?? "0"),
    })),
    links: entriesOf("specials").flatMap(({ prefix, ...place }) => {
      const [sort, , , , state] = (ini.text(`${prefix}data`) ?? "").split(",").map((item) => item.trim());
      if (sort?.toLowerCase() !== "level") return [];
      return { ...place, icon: state ? stateIn(ini, `${prefix}data`, state) : undefined };
    }),
    cursor: x > 0 && y > 0 ? { x: x - 1, y: y - 1 } : undefined,
    paths: entriesOf("paths").flatMap((entry) => pathOf(ini, entry, slots, warnings) ?? []),
  };
}

function placedEntries(ini: Ini, section: string, warnings: string[]): Placed[] {
  const live = liveEntries(ini, section);
  const placed = live.flatMap((number) => {
    const prefix = `${section}.${number}`;
    const [x, y] = [ini.number(`${prefix}x`), ini.number(`${prefix}y`)];
    return x === undefined || y === undefined ? [] : { prefix, x: x - 1, y: y - 1 };
  });
  if (placed.length === live.length) return placed;
  const lack = `[general] counts ${live.length} ${section}, but [${section}] places only ${placed.length}`;
  if (ini.lastSection === section) throw cutOff(ini, lack);
  warnings.push(`${lack}, so the rest are left out`);
  return placed;
}

function pathOf(
  ini: Ini,
  { prefix, ...place }: Placed,
  slots: ReadonlyMap<string, Slot>,
  warnings: string[],
): BabaObject | undefined {
  if (!ini.number(`${prefix}style`)) return undefined;
  const key = `${prefix}object`;
  const slot = slotIn(ini, key, ini.text(key) ?? "object117");
  const name = slots.get(slot)?.name;
  if (name === undefined)
    throw ini.fault(
      key,
      `this path is of the slot ${slot}, which has no name`,
      `list it as changed, with ${slot}_name`,
    );
  const object = { name, ...place, dir: facingAt(ini, `${prefix}dir`) ?? "none" };
  const isGate = Boolean(ini.number(`${prefix}gate`));
  if (isGate && (ini.number(`${prefix}requirement`) ?? 0) > 0) return object;
  if (isGate)
    warnings.push(`the gate at ${tileOf(place)} asks for nothing and opens by itself, so it is taken as a path`);
  if (name !== "level") return { ...object, path: true };
  warnings.push(`the path at ${tileOf(place)} is named "level", which a setup cannot hold, so it is an open icon`);
  return { ...object, icon: "open" };
}

function facingAt(ini: Ini, key: string): Facing | undefined {
  const number = ini.number(key);
  if (number === undefined || FACINGS[number]) return FACINGS[number ?? -1];
  throw ini.fault(key, `${number} is not a facing`, "write 0 for right, 1 for up, 2 for left or 3 for down");
}

function stateIn(ini: Ini, key: string, written: string): IconState {
  const state = STATES[Number(written)];
  if (state) return state;
  throw ini.fault(
    key,
    `"${clip(written, 40)}" is not a level's state`,
    "write 0 for hidden, 1 for locked or 2 for open",
  );
}
