import type { Thing, Unit } from "../board/things.ts";
import { facingOrRandom } from "../queries/empty-facing.ts";
import { meets } from "../queries/meets.ts";
import { remove } from "../world/edits.ts";
import type { World } from "../world/world.ts";
import { create, productOf } from "./create.ts";
import { reportHasRule, reportHasRules, reportRepeatedDrops, reportVictims } from "./creation-reports.ts";

// Whoever condemns a thing reports its destruction, since only there is the cause known.

/** Lets a thing drop what it HAS, and takes it away. An empty stays, but drops only once between two tidies. */
export function destroy(world: World, thing: Thing): void {
  if (thing.sort === "empty") {
    if (world.scratch.sinceTidy.destroyedEmpties.add(thing)) drop(world, thing);
  } else if (!thing.gone) {
    drop(world, thing);
    remove(world, thing);
  }
}

/** One by one, so each finds the earlier ones gone. */
export function destroyInTurn(world: World, things: readonly Thing[]): void {
  if (world.events) reportVictims(world, world.events, things);
  for (const thing of things) destroy(world, thing);
}

/** All the drops are made while all the objects still stand. Quirk `baba.has.drops-twice`: a repeat drops again. */
export function destroyTogether(world: World, units: readonly Unit[]): void {
  if (world.events) reportRepeatedDrops(world, world.events, units);
  if (world.events) reportVictims(world, world.events, units);
  for (const unit of units) drop(world, unit);
  for (const unit of units) remove(world, unit);
}

/** Quirk `baba.has.chain-order`: each rule is tested with the drops of the earlier ones already on the tile. */
function drop(world: World, thing: Thing): void {
  if (!thing.tile.inside) return;
  if (world.events) reportHasRules(world, world.events, thing);
  for (const rule of world.table.withFor("has", thing.kind)) {
    const name = productOf(thing.kind, rule.target.word);
    if (world.events) reportHasRule(world, world.events, thing, rule);
    if (name && meets(world, rule, thing)) create(world, "has", thing, name, facingOrRandom(world, thing));
  }
}
