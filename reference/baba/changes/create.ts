import type { Direction } from "../board/direction.ts";
import { namesObjects, objectNameOf, textNameOf } from "../board/names.ts";
import { type Blueprint, inheritedRole, type Thing, type Tile, type Unit } from "../board/things.ts";
import { is } from "../queries/query.ts";
import { refreshNewObject } from "../status/refresh.ts";
import { introduce, newTag } from "../world/edits.ts";
import type { World } from "../world/world.ts";
import { type Creator, reportCreation } from "./creation-reports.ts";

/** The original name of an object that came from an empty. No object has it. */
export const FROM_EMPTY = "";

/** The name of what a thing makes, drops or becomes by a rule with this target, if that is anything. */
export function productOf(kind: string, target: string): string | undefined {
  if (target === "text") return textNameOf(kind);
  return namesObjects(target) ? objectNameOf(target) : undefined;
}

/** Brings a fresh object into being during a turn. The caller reports it, and then gives it its status refresh. */
export function spawn(world: World, blueprint: Blueprint, tile: Tile, source?: Unit): Unit {
  const unit = introduce(world, blueprint, tile);
  world.history.record({ type: "creation", tag: unit.tag, source: source?.tag });
  world.scratch.fresh.add(unit);
  world.events?.applied("baba.id.creation-order", unit, world.board.count(unit.kind) > 1);
  return unit;
}

/**
 * Creates an object, as HAS, MAKE, MORE and ALL do. It has the role of its maker, unless ALL made it.
 * Quirk `baba.has.spawn-immune`: for the rest of the turn it is neither transformed nor broken by WEAK on overlap.
 */
export function create(
  world: World,
  word: Creator,
  maker: Thing,
  name: string,
  facing: Direction,
  tile = maker.tile,
): Unit {
  const parent = word !== "all" && maker.sort === "object" ? maker : undefined;
  const role = parent && inheritedRole(parent, name);
  const floating = word === "more" && parent?.floating === true;
  const original = word === "all" && world.ruleset.has["baba.change.all-original"] ? originalOf(maker) : name;
  const unit = spawn(world, { name, facing, tag: newTag(world), original, role, floating }, tile);
  if (world.events) reportCreation(world, world.events, word, maker, unit);
  world.events?.open("baba.icon.inherit", "made-icon", role !== parent?.role);
  refreshNewObject(world, unit);
  world.scratch.newborn.add(unit);
  if (is(world, unit, "word")) world.state.stale = true;
  return unit;
}

function originalOf(thing: Thing): string | undefined {
  return thing.sort === "empty" ? FROM_EMPTY : thing.original;
}
