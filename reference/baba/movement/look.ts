import { NOTHING, plus } from "../board/collections.ts";
import type { Direction } from "../board/direction.ts";
import { type Empty, isIcon, type Thing, type Tile, type Unit } from "../board/things.ts";
import { askAsLookedAt, askAsLooker, hasPowerMemory } from "../queries/needless.ts";
import { is, isHidden } from "../queries/query.ts";
import { isStuck } from "../queries/stuck.ts";
import { WordSet } from "../table/word-set.ts";
import type { World } from "../world/world.ts";
import { contactsWithEmpty, contactsWithObject, onOneLayer } from "./contacts.ts";
import type { Cause } from "./mover.ts";
import { reportStuck } from "./reports/enlisting.ts";
import { reportLook, reportPhantomLook } from "./reports/looks.ts";
import { type Contact, isLeaving, type View } from "./view.ts";

const PULL = new WordSet("pull");

type Obstruction = "free" | "pushable" | "wall";

const OPEN_ROAD: View = { border: false, units: NOTHING, walls: NOTHING, pushables: NOTHING, contacts: NOTHING };

/** Judges everything on the tile ahead. */
export function lookAhead(world: World, asker: Thing, direction: Direction, cause?: Cause): View {
  askAsLooker(world, asker);
  if (is(world, asker, "phantom")) {
    if (world.events) reportPhantomLook(world, world.events, asker, direction);
    return OPEN_ROAD;
  }
  const tile = world.board.next(asker.tile, direction);
  const view = tile.isEmpty
    ? lookAtEmpty(world, asker, tile.empty, direction)
    : lookAtObjects(world, asker, tile, direction, cause);
  if (world.events) reportLook({ world, direction, cause }, world.events, asker, tile, view);
  return view;
}

function lookAtObjects(world: World, asker: Thing, tile: Tile, direction: Direction, cause?: Cause): View {
  let units: readonly Unit[] = NOTHING;
  let walls: readonly Thing[] = NOTHING;
  let pushables: readonly Thing[] = NOTHING;
  let contacts: readonly Contact[] = NOTHING;
  for (const unit of tile.units) {
    units = plus(units, unit);
    let isFree = false;
    for (const contact of contactsWithObject(world, asker, unit)) {
      contacts = plus(contacts, contact);
      isFree ||= contact.type !== "crush";
    }
    isFree ||= isLeaving(world, asker, unit, direction, cause);
    askAsLookedAt(world, unit, direction, isFree);
    const obstruction = isFree ? "free" : judgeObject(world, asker, unit, direction);
    if (obstruction === "wall") walls = plus(walls, unit);
    if (obstruction === "pushable") pushables = plus(pushables, unit);
  }
  return { border: !tile.inside, units, walls, pushables, contacts };
}

function lookAtEmpty(world: World, asker: Thing, empty: Empty, direction: Direction): View {
  const contacts = contactsWithEmpty(world, asker, empty);
  askAsLookedAt(world, empty, direction, contacts.length > 0);
  if (contacts.length > 0) return { ...OPEN_ROAD, contacts };
  const obstruction = world.table.concerns(empty) ? judgeEmpty(world, empty, direction) : "free";
  if (obstruction === "free") return OPEN_ROAD;
  return obstruction === "wall" ? { ...OPEN_ROAD, walls: [empty] } : { ...OPEN_ROAD, pushables: [empty] };
}

/** Quirk `baba.locked.swap-reversed`: the LOCKED that counts for SWAP is the asker's way, not the way it would go. */
function judgeObject(world: World, asker: Thing, unit: Unit, direction: Direction): Obstruction {
  const push = is(world, unit, "push");
  const pull = is(world, unit, "pull");
  const swap = is(world, unit, "swap");
  const stuck = (push || pull || swap) && isStuck(world, unit, direction);
  if (swap && !stuck) return "free";
  if (push && !stuck) return "pushable";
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

/**
 * Finds what is pullable on the tile behind.
 * Quirk `baba.empty.pull-locked`: for an empty, the LOCKED that counts is the one opposite to the pull.
 */
export function lookBehind(world: World, puller: Thing, direction: Direction): readonly Thing[] {
  if (!world.table.usesAny(PULL) && !hasPowerMemory(world)) return NOTHING;
  const back = direction.opposite;
  const { isEmpty, empty, units } = world.board.next(puller.tile, back);
  askAsLooker(world, puller);
  if (isEmpty) {
    askAsLookedAt(world, empty, back, false);
    return is(world, empty, "pull") && !isStuck(world, empty, back) ? [empty] : NOTHING;
  }
  const pullables: Unit[] = [];
  for (const unit of units) {
    const leaving = isLeaving(world, puller, unit, back);
    askAsLookedAt(world, unit, direction, leaving);
    if (leaving || !is(world, unit, "pull")) continue;
    if (!isStuck(world, unit, direction)) pullables.push(unit);
    else if (world.events) reportStuck(world, world.events, "baba.locked.pulled", unit, direction);
  }
  return pullables;
}
