import type { Thing, Tile, Unit } from "../board/things.ts";
import { destroyInTurn, destroyTogether } from "../changes/destroy.ts";
import { count, holders, holdsFor, is, isFragile, isSafe, players, touching, unitsUnder } from "../queries/query.ts";
import type { Rule } from "../table/rule.ts";
import type { World } from "../world/world.ts";

// Each effect first condemns objects, on an unchanging board, and then destroys them in that order.

/** One SINK object takes everything on its tile and layer with it, and goes last. */
export function sink(world: World): void {
  const condemned = new Set<Unit>();
  for (const sinker of holders(world, "sink")) {
    const others = touching(world, sinker);
    if (others.length === 0 || condemned.has(sinker)) continue;
    const safe = isSafe(world, sinker);
    const met = others.filter((other) => !condemned.has(other));
    for (const other of met) if (!isSafe(world, other)) condemned.add(other);
    if (met.length > 0 && !safe) condemned.add(sinker);
  }
  destroyInTurn(world, condemned);
}

/** The tiles that a thing's BOOM covers: its own, and one more all around for each repeat. */
export function blastOf(world: World, bomb: Thing): Tile[] {
  return world.board.square(bomb.tile, count(world, bomb, "boom") - 1).filter(({ inside }) => inside);
}

export function explode(world: World): void {
  const condemned = new Set<Unit>();
  for (const bomb of new Set(holders(world, "boom"))) {
    const others = blastOf(world, bomb).flatMap(({ units }) => units.filter((unit) => unit !== bomb));
    for (const unit of [...others, bomb]) {
      if (unit.floating === bomb.floating && !isSafe(world, unit)) condemned.add(unit);
    }
  }
  destroyInTurn(world, condemned);
}

export function shatter(world: World): void {
  world.observer?.shattering();
  const condemned = holders(world, "weak").filter(
    (unit) => touching(world, unit).length > 0 && !isSafe(world, unit) && !world.scratch.newborn.has(unit),
  );
  destroyTogether(world, condemned);
}

/** The first object on an object's tile and layer that a rule holds for. It may be that object itself. */
function firstInStack(world: World, { tile, floating }: Unit, rule: Rule): Unit | undefined {
  return world.board.on(tile).find((other) => other.floating === floating && holdsFor(world, rule, other));
}

/** An object is condemned once for each of its MELT rules and each HOT rule that touches it. */
export function melt(world: World): void {
  const condemned: Unit[] = [];
  const hotRules = world.table.with("hot");
  for (const unit of holders(world, "melt")) {
    for (const hot of hotRules) {
      if (firstInStack(world, unit, hot) && !isSafe(world, unit)) condemned.push(unit);
    }
  }
  destroyTogether(world, condemned);
}

/** A WEAK object that has only just appeared is still there, but does not defeat anyone else. */
export function defeat(world: World): void {
  const defeats = (other: Unit): boolean => is(world, other, "defeat") && !isFragile(world, other);
  const condemned = players(world).filter(
    (player) => (is(world, player, "defeat") || touching(world, player).some(defeats)) && !isSafe(world, player),
  );
  destroyInTurn(world, condemned);
}

/** Each OPEN rule spends only the first key on the tile, though that one opens every door there. */
export function unlock(world: World): void {
  const condemned = new Set<Unit>();
  for (const door of holders(world, "shut")) {
    for (const open of world.table.with("open")) {
      const key = firstInStack(world, door, open);
      if (!key) continue;
      for (const unit of [door, key]) if (!isSafe(world, unit)) condemned.add(unit);
    }
  }
  destroyInTurn(world, condemned);
}

export function eat(world: World): void {
  const condemned = new Set<Unit>();
  const rules = world.inHashOrder(world.table.kindsWith("eat")).flatMap((kind) => world.table.withFor("eat", kind));
  for (const rule of rules) {
    for (const eater of unitsUnder(world, rule)) {
      for (const unit of touching(world, eater)) {
        if (unit.kind === rule.target.word && !unit.broken && !isSafe(world, unit)) condemned.add(unit);
      }
    }
  }
  destroyTogether(world, [...condemned]);
}
