import { NOTHING } from "../board/collections.ts";
import type { Thing, Tile, Unit } from "../board/things.ts";
import { destroyInTurn, destroyTogether } from "../changes/destroy.ts";
import { askEmptiesToEat, askForHolders } from "../queries/needless.ts";
import {
  count,
  holders,
  holdsFor,
  is,
  isFindable,
  isFragile,
  players,
  rulesByKind,
  touching,
  unitsUnder,
} from "../queries/query.ts";
import type { Rule } from "../table/rule.ts";
import type { World } from "../world/world.ts";
import { Condemned } from "./condemned.ts";
import { reportEaten, reportNewborn, reportSomePlayers } from "./reports.ts";

/** One SINK object takes everything on its tile and layer with it, and goes last. */
export function sink(world: World): void {
  const condemned = new Condemned(world);
  for (const sinker of holders(world, "sink")) {
    const others = touching(world, sinker);
    if (others.length === 0 || condemned.has(sinker)) continue;
    for (const other of others) condemned.add(other, "sink", [sinker]);
    condemned.add(sinker, "sink", others);
  }
  destroyInTurn(world, condemned.units);
}

/** The tiles that a thing's BOOM covers: its own, and one more all around for each repeat. */
export function blastOf(world: World, bomb: Thing): Tile[] {
  return world.board.square(bomb.tile, count(world, bomb, "boom") - 1).filter(({ inside }) => inside);
}

export function explode(world: World): void {
  const condemned = new Condemned(world);
  for (const bomb of new Set(holders(world, "boom"))) {
    for (const unit of blastOf(world, bomb).flatMap(({ units }) => units)) {
      if (unit.floating !== bomb.floating)
        world.events?.emit("baba.destroy.layers", "spared", [unit, bomb], { word: "float" });
      else if (unit !== bomb) condemned.add(unit, "boom", [bomb]);
    }
    condemned.add(bomb, "boom", NOTHING);
  }
  destroyInTurn(world, condemned.units);
}

/** An object is condemned once for each of its WEAK rules. */
export function shatter(world: World): void {
  const condemned = new Condemned(world);
  for (const unit of holders(world, "weak")) {
    const others = touching(world, unit);
    if (others.length === 0) continue;
    if (!world.scratch.newborn.has(unit)) condemned.add(unit, "weak", others);
    else if (world.events) reportNewborn(world, world.events, unit);
  }
  destroyTogether(world, condemned.units);
}

/** The first object on an object's tile and layer that a rule holds for. It may be that object itself. */
function firstInStack(world: World, { tile, floating }: Unit, rule: Rule): Unit | undefined {
  for (const other of world.board.on(tile))
    if (other.floating === floating && holdsFor(world, rule, other)) return other;
  return undefined;
}

/** An object is condemned once for each of its MELT rules and each HOT rule that touches it. */
export function melt(world: World): void {
  const hotRules = world.table.with("hot");
  if (hotRules.length === 0) {
    askForHolders(world, "melt");
    return;
  }
  const condemned = new Condemned(world);
  for (const unit of holders(world, "melt")) {
    for (const hot of hotRules) {
      const heat = firstInStack(world, unit, hot);
      if (heat) condemned.add(unit, "melt", [heat]);
    }
  }
  destroyTogether(world, condemned.units);
}

/** A WEAK object that has only just appeared is still there, but does not defeat anyone else. */
export function defeat(world: World): void {
  if (!world.table.uses("defeat")) {
    askForHolders(world, "you", "you2");
    return;
  }
  const defeats = (other: Unit): boolean => is(world, other, "defeat") && !isFragile(world, other);
  const condemned = new Condemned(world);
  const everyPlayer = players(world);
  for (const player of everyPlayer) {
    const culprit = is(world, player, "defeat") ? player : touching(world, player).find(defeats);
    if (culprit) condemned.add(player, "defeat", [culprit]);
  }
  if (world.events) reportSomePlayers(world.events, condemned.units, everyPlayer);
  destroyInTurn(world, condemned.units);
}

/** Each OPEN rule spends only the first key on the tile, though that one opens every door there. */
export function unlock(world: World): void {
  if (!world.table.uses("open")) {
    askForHolders(world, "shut");
    return;
  }
  const condemned = new Condemned(world);
  for (const door of holders(world, "shut")) {
    for (const open of world.table.with("open")) {
      const key = firstInStack(world, door, open);
      if (!key) continue;
      condemned.add(door, "shut", [key]);
      condemned.add(key, "open", [door]);
    }
  }
  destroyInTurn(world, condemned.units);
}

export function eat(world: World): void {
  askEmptiesToEat(world);
  const condemned = new Condemned(world);
  for (const rule of rulesByKind(world, "eat")) {
    for (const eater of unitsUnder(world, rule)) {
      for (const unit of touching(world, eater)) {
        if (unit.kind !== rule.target.word || !isFindable(world, unit)) continue;
        if (!condemned.has(unit)) condemned.add(unit, "eat", [eater]);
        else world.events?.applied("baba.has.condemned-twice", unit, world.table.withFor("has", unit.kind).length > 0);
      }
    }
  }
  if (world.events) reportEaten(world, world.events, condemned.units);
  destroyTogether(world, condemned.units);
}
