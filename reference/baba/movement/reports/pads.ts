import type { Tile, Unit } from "../../board/things.ts";
import { is, touching } from "../../queries/query.ts";
import { hasLock } from "../../queries/stuck.ts";
import type { Property } from "../../vocabulary.ts";
import type { Events } from "../../world/events.ts";
import type { World } from "../../world/world.ts";
import { isEaten } from "../about-to-die.ts";
import { notesOf } from "./notes.ts";

// TELE objects and shifters, which both act on what shares their tile.

/** A pad's turn has come. The passengers are the objects of other kinds on its tile and layer. */
export function reportPad(world: World, events: Events, pad: Unit, passengers: readonly Unit[]): void {
  events.applied("baba.tele.pair", pad, pad.tile.units.length > 1);
  for (const unit of passengers) {
    const isRewound = notesOf(world).rewound.has(unit);
    events.applied("baba.tele.back-passenger", [unit, pad], isRewound);
    events.applied("baba.locked.still", [unit, pad], () => is(world, unit, "still"));
  }
}

/** That a pad destroyed by WEAK, SINK, MELT or DEFEAT sends nothing is a rule. For the other causes it is a quirk. */
export function reportDyingPad(world: World, events: Events, pad: Unit, passengers: readonly Unit[]): void {
  const about = [pad, ...passengers];
  const isQuirk = events.detect(() => isEaten(world, pad) || is(world, pad, "open") || is(world, pad, "shut"));
  if (isQuirk) events.quirk("baba.tele.doomed", about);
  else events.applied("baba.tele.destroyed-first", about);
}

export function reportTeleport(
  world: World,
  events: Events,
  unit: Unit,
  pad: Unit,
  network: readonly Unit[],
  tile: Tile,
): void {
  const about = [unit, pad];
  const stack = pad.tile.units;
  const has = (...properties: readonly Property[]): boolean => properties.some((property) => is(world, pad, property));
  const threatens = (other: Unit): boolean =>
    (["sink", "defeat", "hot", "open", "shut"] as const).some((property) => is(world, other, property));
  events.emit("baba.word.tele", "teleported", about, { tile, word: "tele" });
  events.weigh(about, () => ({
    "baba.tele.first-rule": stack.some((other) => other.kind !== pad.kind && is(world, other, "tele")),
    "baba.tele.listed-early": !has("tele"),
    "baba.tele.back-pad": has("back"),
    "baba.tele.destroyed-after": has("sink", "done", "bonus", "boom"),
    "baba.tele.survivor": has("weak", "melt") || stack.some((other) => other !== pad && threatens(other)),
    "baba.locked.ignored": hasLock(world, unit),
    "baba.move.sleep": is(world, unit, "sleep"),
    "baba.move.attendant": world.table.uses("pull") || tile.units.some((other) => is(world, other, "push")),
  }));
  events.quirk("baba.move.back-two-tiles", about, unit.tile !== pad.tile && unit.tile.inside && pad.tile.inside);
  if (network.some((other) => other !== pad && other.tile !== tile)) events.chance("baba.tele.random", unit);
}

/** A shifter is about to enlist an object. */
export function reportShifter(world: World, events: Events, shifter: Unit, unit: Unit): void {
  events.weigh([unit, shifter], () => ({
    "baba.id.stacked-shift": unit.facing !== shifter.facing && is(world, unit, "shift"),
    "baba.shift.several": touching(world, unit).some((other) => other !== shifter && is(world, other, "shift")),
  }));
}

/** A shifter is about to give an object its facing. */
export function reportShiftFacing(world: World, events: Events, shifter: Unit, unit: Unit): void {
  if (unit.facing === shifter.facing) return;
  const about = [unit, shifter];
  events.emit("baba.shift.facing", "turned", about, { word: "shift", direction: shifter.facing });
  events.applied("baba.id.stacked-shift", about, () => is(world, unit, "shift"));
  events.quirk("baba.shift.removed-by-back", about, shifter.gone);
}
