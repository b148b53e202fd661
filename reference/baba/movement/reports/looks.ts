import type { Direction } from "../../board/direction.ts";
import { type Empty, isIcon, isText, leadsToLevel, type Thing, type Tile, type Unit } from "../../board/things.ts";
import { FROM_EMPTY } from "../../changes/create.ts";
import { does, floats, is, isSolid, rulesAbout } from "../../queries/query.ts";
import { hasLock, isLockedOneWay, stickingWord } from "../../queries/stuck.ts";
import type { Property } from "../../vocabulary.ts";
import type { Events } from "../../world/events.ts";
import { isKnown } from "../../world/nouns.ts";
import type { World } from "../../world/world.ts";
import { type Effort, isLeaving, isOnGrid, type View } from "../view.ts";

/** Which clauses have had a say in how a look ahead judged the things on the tile. */
export function reportLook(effort: Effort, events: Events, asker: Thing, tile: Tile, view: View): void {
  const { world } = effort;
  events.open("baba.border.wraps", "beyond-the-border", !isOnGrid(world, tile));
  events.quirk(
    "baba.empty.float-ignored",
    asker,
    () =>
      asker.sort === "empty" &&
      view.contacts.some(({ type }) => type !== "crush") &&
      floats(world, asker) !== floats(world, tile.empty),
  );
  if (tile.isEmpty) reportEmptyAhead(world, events, asker, tile.empty, view);
  for (const unit of tile.units) reportObjectAhead(effort, events, asker, unit, view);
}

export function reportPhantomLook(world: World, events: Events, asker: Thing, direction: Direction): void {
  events.weigh(asker, () => {
    const tile = world.board.next(asker.tile, direction);
    const things = tile.isEmpty ? [tile.empty] : tile.units;
    const ignores =
      !tile.inside ||
      things.some(
        (thing) => isSolid(world, thing) || is(world, thing, "swap") || does(world, asker, "eat", thing.kind),
      );
    return { "baba.word.phantom": ignores, "baba.move.phantom": ignores, "baba.border.blocks": !tile.inside };
  });
}

function fitsLock(world: World, asker: Thing, other: Thing): boolean {
  const opens = (key: Thing, lock: Thing): boolean => is(world, key, "open") && is(world, lock, "shut");
  return opens(asker, other) || opens(other, asker);
}

function reportObjectAhead(effort: Effort, events: Events, asker: Thing, unit: Unit, view: View): void {
  const { world, direction, cause } = effort;
  const about = [unit, asker];
  const isWall = view.walls.includes(unit);
  const isPushable = view.pushables.includes(unit);
  const has = (property: Property): boolean => is(world, unit, property);
  events.weigh(about, () => {
    const solid = isSolid(world, unit);
    const sticking = solid || has("swap") ? stickingWord(world, unit, direction) : undefined;
    const isEaten = view.contacts.some(({ type, thing }) => type === "eat" && thing === unit);
    const byObject = asker.sort === "object";
    return {
      "baba.basics.no-rule": rulesAbout(world, unit.kind).length === 0,
      "baba.basics.push-over-stop": isPushable && has("stop"),
      "baba.base.text-push": isText(unit),
      "baba.base.level-stop": isIcon(unit),
      "baba.icon.any-object": isWall && leadsToLevel(unit) && !isIcon(unit),
      "baba.icon.hidden-not-stop": solid && isIcon(unit) && unit.role === "hidden",
      "baba.move.leaving": solid && unit.destinations.length > 0,
      "baba.shift.leaving":
        solid && isLeaving(world, asker, unit, direction, cause) && !isLeaving(world, asker, unit, direction),
      "baba.move.swap-unblocks": solid && has("swap"),
      "baba.move.weak-obstacle": solid && !isPushable && has("weak"),
      "baba.move.push": isPushable && view.walls.length > 0,
      "baba.hold.returns": solid && unit.keeper !== undefined,
      "baba.word.shut": !solid && has("shut"),
      "baba.move.phantom": solid && has("phantom"),
      "baba.move.eat-first": solid && isEaten,
      "baba.move.eat": byObject && does(world, asker, "eat", unit.kind),
      "baba.empty.eats": !byObject && does(world, asker, "eat", unit.kind),
      "baba.move.unlock": byObject && fitsLock(world, asker, unit),
      "baba.empty.unlock": !byObject && fitsLock(world, asker, unit),
      "baba.locked.still": sticking === "still",
      "baba.locked.pushed": has("push") && hasLock(world, unit),
      "baba.pull.solid": has("pull"),
    };
  });
  events.quirk(
    "baba.locked.swap-reversed",
    about,
    () => has("swap") && isSolid(world, unit) && isLockedOneWay(world, unit, direction),
  );
  events.open("baba.icon.hidden-not-stop", "not-drawn", isWall && isIcon(unit) && unit.original === FROM_EMPTY);
  if (!world.table.uses("eat")) return;
  const eats = (eater: Thing): boolean => does(world, eater, "eat", unit.kind);
  events.quirk("baba.move.unknown-kind", about, () => !isKnown(world, asker.kind) && eats(asker));
  events.quirk(
    "baba.empty.eat-tested-ahead",
    about,
    () => asker.sort === "empty" && eats(asker) !== eats(unit.tile.empty),
  );
}

function reportEmptyAhead(world: World, events: Events, asker: Thing, empty: Empty, view: View): void {
  if (world.table.about("empty").length === 0 && !world.table.uses("eat")) return;
  const about = [empty, asker];
  const has = (property: Property): boolean => is(world, empty, property);
  events.weigh(about, () => ({
    "baba.empty.stop": view.walls.length > 0 || (asker.sort === "object" && has("still")),
    "baba.empty.push": view.pushables.length > 0,
    "baba.empty.swap": has("swap") && isSolid(world, empty),
    "baba.word.swap": has("swap") && isSolid(world, empty) && view.walls.length === 0,
    "baba.empty.weak": has("weak"),
    "baba.empty.eaten": does(world, asker, "eat", "empty"),
    "baba.empty.unlock": fitsLock(world, asker, empty),
  }));
}
