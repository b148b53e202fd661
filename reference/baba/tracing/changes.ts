import { NONE } from "../board/direction.ts";
import type { Thing, Tile, Unit } from "../board/things.ts";
import { isDenied } from "../changes/is-all.ts";
import type { Outcome } from "../changes/outcomes.ts";
import { meets } from "../queries/meets.ts";
import { emptiesUnder, holders, isSafe, touching } from "../queries/query.ts";
import type { Rule } from "../table/rule.ts";
import type { Scene } from "./scene.ts";

// Hooks for transformation, creation and destruction.

export function planning(scene: Scene, unit: Unit, outcomes: readonly Outcome[]): void {
  const { world } = scene;
  const applicable = outcomes.filter(({ rule }) => meets(world, rule, unit));
  const changes = applicable.filter(({ type }) => type !== "revert").length;
  scene.quirk("has.spawn-immune", scene.drops.has(unit) && changes > 0);
  const revertsToNothing = unit.name === unit.original && changes < applicable.length;
  scene.open("revert-to-nothing", revertsToNothing && changes > 0 && !world.scratch.fresh.has(unit));
}

export function fillingEmpties(scene: Scene, rule: Rule): void {
  const { world } = scene;
  const deniedToLevel = isDenied(world, world.level, "empty", "all");
  scene.quirk("empty.not-all-asks-level", deniedToLevel && emptiesUnder(world, rule).length > 0);
}

export function filledWithAll(scene: Scene, tile: Tile): void {
  const { world } = scene;
  scene.quirk(
    "empty.all-no-facing",
    tile.units.some(({ facing }) => facing === NONE),
  );
  // The conditions of a denial are about the tile as it was, so they are tested with its objects out of the way.
  const made = tile.units.splice(0);
  try {
    scene.quirk(
      "empty.all-ignores-not",
      made.some(({ kind }) => isDenied(world, tile.empty, "empty", kind)),
    );
  } finally {
    for (const unit of made) tile.units.push(unit);
  }
}

export function aboutToDrop(scene: Scene, thing: Thing): void {
  const { world } = scene;
  scene.heldBeforeDrops = new Set(world.table.withFor("has", thing.kind).filter((rule) => meets(world, rule, thing)));
}

export function reachedHasRule(scene: Scene, thing: Thing, rule: Rule): void {
  scene.quirk("has.chain-order", meets(scene.world, rule, thing) !== scene.heldBeforeDrops.has(rule));
}

export function dropped(scene: Scene, unit: Unit): void {
  scene.drops.add(unit);
}

export function shattering(scene: Scene): void {
  const { world } = scene;
  const isSpared = (unit: Unit): boolean =>
    scene.drops.has(unit) && touching(world, unit).length > 0 && !isSafe(world, unit);
  scene.quirk("has.spawn-immune", holders(world, "weak").some(isSpared));
}
