import { NOTHING } from "../board/collections.ts";
import type { Direction } from "../board/direction.ts";
import { type Empty, isIcon, type Thing, type Unit } from "../board/things.ts";
import { is, isHidden, isStuck } from "../queries/query.ts";
import type { World } from "../world/world.ts";
import { type Contact, contactsWithEmpty, contactsWithObject, onOneLayer } from "./contacts.ts";
import type { Cause } from "./mover.ts";

type Obstruction = "free" | "pushable" | "wall";

/** What a thing finds on the tile ahead of it. */
export interface View {
  readonly border: boolean;
  readonly units: readonly Unit[];
  readonly walls: readonly Thing[];
  readonly pushables: readonly Thing[];
  readonly contacts: readonly Contact[];
}

const OPEN_ROAD: View = { border: false, units: NOTHING, walls: NOTHING, pushables: NOTHING, contacts: NOTHING };

/** Judges everything on the tile ahead. The cause is that of the mover which set things going. */
export function lookAhead(world: World, asker: Thing, direction: Direction, cause?: Cause): View {
  world.observer?.lookedAhead(asker, direction);
  if (is(world, asker, "phantom")) return OPEN_ROAD;
  const tile = world.board.next(asker.tile, direction);
  if (tile.isEmpty) return lookAtEmpty(world, asker, tile.empty, direction);
  const walls: Thing[] = [];
  const pushables: Thing[] = [];
  const contacts: Contact[] = [];
  for (const unit of tile.units) {
    const made = contactsWithObject(world, asker, unit);
    for (const contact of made) contacts.push(contact);
    if (made.some(({ type }) => type !== "crush") || isLeaving(world, asker, unit, direction, cause)) continue;
    const obstruction = judgeObject(world, asker, unit, direction);
    if (obstruction === "wall") walls.push(unit);
    if (obstruction === "pushable") pushables.push(unit);
  }
  return { border: !tile.inside, units: tile.units.slice(), walls, pushables, contacts };
}

function lookAtEmpty(world: World, asker: Thing, empty: Empty, direction: Direction): View {
  const contacts = contactsWithEmpty(world, asker, empty);
  if (contacts.length > 0) return { ...OPEN_ROAD, contacts };
  const obstruction = world.table.about("empty").length > 0 ? judgeEmpty(world, empty, direction) : "free";
  if (obstruction === "free") return OPEN_ROAD;
  return obstruction === "wall" ? { ...OPEN_ROAD, walls: [empty] } : { ...OPEN_ROAD, pushables: [empty] };
}

/** Whether an object is already on its way to the asker's tile or straight on. For SHIFT, to one side will do. */
export function isLeaving(world: World, asker: Thing, unit: Unit, direction: Direction, cause?: Cause): boolean {
  const from = asker.tile;
  world.budget.spend(unit.destinations.length);
  return unit.destinations.some(
    (to) =>
      to === from ||
      to === world.board.next(from, direction, 2) ||
      (cause === "shift" && to.x !== from.x && to.y !== from.y),
  );
}

/** Quirk `baba.locked.swap-reversed`: the LOCKED that counts for SWAP is the asker's way, not the way it would go. */
function judgeObject(world: World, asker: Thing, unit: Unit, direction: Direction): Obstruction {
  const stuck = isStuck(world, unit, direction);
  const push = is(world, unit, "push");
  if (!stuck && is(world, unit, "swap")) return "free";
  if (!stuck && push) return "pushable";
  const pull = is(world, unit, "pull");
  const stop = (push || pull || is(world, unit, "stop")) && !(isIcon(unit) && isHidden(world, unit));
  if (!stop && (stuck || !pull)) return "free";
  return is(world, unit, "weak") && onOneLayer(world, asker, unit) ? "free" : "wall";
}

function judgeEmpty(world: World, empty: Empty, direction: Direction): Obstruction {
  const push = is(world, empty, "push");
  if (is(world, empty, "swap") && !isStuck(world, empty, direction)) return "free";
  if (push) return isStuck(world, empty, direction) ? "wall" : "pushable";
  return is(world, empty, "pull") || is(world, empty, "stop") ? "wall" : "free";
}
