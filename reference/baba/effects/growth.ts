import { DIRECTIONS } from "../board/direction.ts";
import type { Thing, Tile, Unit } from "../board/things.ts";
import { create, productOf } from "../changes/create.ts";
import { facingOrRandom } from "../queries/empty-facing.ts";
import { holders, isSolid, rulesByKind, thingsUnder } from "../queries/query.ts";
import type { World } from "../world/world.ts";
import { reportBrokenOn } from "./reports.ts";

/** MORE: a copy appears at once on each neighbouring tile that has room. */
export function multiply(world: World): void {
  for (const unit of holders(world, "more")) {
    world.events?.applied("baba.change.more", unit);
    for (const direction of DIRECTIONS) {
      const tile = world.board.next(unit.tile, direction);
      if (!hasRoom(world, tile, unit)) {
        world.events?.applied("baba.empty.blocks-more", tile.empty, tile.isEmpty);
        if (world.events) reportBrokenOn(world.events, tile, unit.kind);
        continue;
      }
      world.events?.applied(
        "baba.change.more-text",
        unit,
        tile.units.some(({ kind }) => kind === unit.kind),
      );
      create(world, "more", unit, unit.name, unit.facing, tile);
    }
  }
}

function hasRoom(world: World, tile: Tile, unit: Unit): boolean {
  if (tile.isEmpty) return !isSolid(world, tile.empty);
  const likeness = world.ruleset.has["baba.change.more-text"] ? "name" : "kind";
  return tile.inside && !tile.units.some((other) => other[likeness] === unit[likeness] || isSolid(world, other));
}

/** MAKE: every maker is listed before anything is made. */
export function make(world: World): void {
  const jobs = rulesByKind(world, "make").map((rule) => ({
    target: rule.target.word,
    makers: thingsUnder(world, rule),
  }));
  for (const { target, makers } of jobs) {
    for (const maker of makers) {
      world.events?.applied("baba.change.make", maker, maker.sort === "object");
      world.events?.applied("baba.empty.as-target", maker, target === "empty");
      const name = productOf(maker.kind, target);
      if (name && isWanted(world, maker, target)) create(world, "make", maker, name, facingOrRandom(world, maker));
    }
  }
}

/** Fresh objects are overlooked, so two makers on one tile make two objects, and an empty always makes its own. */
function isWanted(world: World, maker: Thing, target: string): boolean {
  if (target === "text" && maker.kind === "text") return false;
  if (world.events) reportBrokenOn(world.events, maker.tile, target);
  return !world.board.on(maker.tile).some((unit) => unit.kind === target && !world.scratch.fresh.has(unit));
}
