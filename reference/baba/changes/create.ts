import type { Direction } from "../board/direction.ts";
import { namesObjects, objectNameOf, textNameOf } from "../board/names.ts";
import { type Blueprint, inheritedRole, type Thing, type Tile, type Unit } from "../board/things.ts";
import { is } from "../queries/query.ts";
import { refreshNewObject } from "../status/refresh.ts";
import { introduce, newTag } from "../world/edits.ts";
import type { World } from "../world/world.ts";

/** The name of what a thing makes, drops or becomes by a rule with this target, if that is anything. */
export function productOf(kind: string, target: string): string | undefined {
  if (target === "text") return textNameOf(kind);
  return namesObjects(target) ? objectNameOf(target) : undefined;
}

/** Brings an object into being during a turn. It is fresh, and its rules turn it and make it float at once. */
export function spawn(world: World, blueprint: Blueprint, tile: Tile, source?: Unit): Unit {
  const unit = introduce(world, blueprint, tile);
  world.history.record({ type: "creation", tag: unit.tag, source: source?.tag });
  world.scratch.fresh.add(unit);
  refreshNewObject(world, unit);
  return unit;
}

/**
 * Creates an object, as HAS, MAKE, MORE and ALL do. It has the role of its parent.
 * Quirk `baba.has.spawn-immune`: for the rest of the turn it is neither transformed nor broken by WEAK on overlap.
 */
export function create(
  world: World,
  name: string,
  tile: Tile,
  facing: Direction,
  parent?: Thing,
  floating = false,
): Unit {
  const role = parent?.sort === "object" ? inheritedRole(parent, name) : undefined;
  world.events?.open("baba.icon.inherit", "made-icon", parent?.sort === "object" && role !== parent.role);
  const unit = spawn(world, { name, facing, tag: newTag(world), original: name, role, floating }, tile);
  world.events?.applied("baba.icon.inherit", unit, role !== undefined);
  world.scratch.newborn.add(unit);
  if (is(world, unit, "word")) world.state.stale = true;
  return unit;
}
