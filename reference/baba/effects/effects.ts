import { askAboutPlay } from "../queries/needless.ts";
import { holders, unitsUnder } from "../queries/query.ts";
import { reportParadoxes } from "../rules/reports.ts";
import { remove, removeAsDone } from "../world/edits.ts";
import { doom } from "../world/outcome.ts";
import { always, given, isDue, type Step, when } from "../world/step.ts";
import type { World } from "../world/world.ts";
import { defeat, eat, explode, melt, shatter, sink, unlock } from "./destruction.ts";
import { reachGoals } from "./goals.ts";
import { make, multiply } from "./growth.ts";
import { fetchPassengers, fetchPassengersAgain } from "./hold.ts";
import { reportIdleOverlaps, reportLayers, reportOrder } from "./reports.ts";

/** The rule table stays the same throughout, but each effect finds the board as the one before left it. */
const EFFECTS: readonly Step<(world: World) => void>[] = [
  when(["done"], removeDone),
  when(["more"], multiply),
  when(["play"], askAboutPlay),
  given("baba.hold.order", always(fetchPassengers)),
  when(["sink"], sink),
  when(["boom"], explode),
  when(["weak"], shatter),
  when(["melt"], melt),
  when(["you", "you2"], defeat),
  when(["shut"], unlock),
  when(["eat"], eat),
  when(["make"], make),
  given("baba.hold.order", when(["hold"], fetchPassengersAgain)),
  when(["bonus", "end", "win"], reachGoals),
  always(clearBorder),
  always(crash),
];

/** The end-of-turn effects on objects. */
export function applyEffects(world: World): void {
  const since = world.history.current.entries.length;
  if (world.events) reportLayers(world, world.events);
  for (const effect of EFFECTS) if (isDue(world, effect)) effect.run(world);
  if (world.events) reportOrder(world, world.events, since);
  if (world.events) reportIdleOverlaps(world, world.events);
}

function removeDone(world: World): void {
  for (const unit of holders(world, "done")) {
    if (unit.gone) continue;
    world.events?.emit("baba.word.done", "destroyed", unit, { word: "done" });
    world.events?.applied("baba.destroy.done", unit);
    removeAsDone(world, unit, unit.original);
  }
}

function clearBorder(world: World): void {
  if (world.board.strayCount === 0) return;
  for (const unit of world.board.units) {
    if (unit.tile.inside) continue;
    world.events?.emit("baba.border.destroys", "destroyed", unit);
    remove(world, unit);
  }
}

function crash(world: World): void {
  for (const rule of world.table.crashes) {
    const crashing = unitsUnder(world, rule);
    if (crashing.length > 0) doom(world, "infinite-loop", "baba.loop.crash", crashing);
    world.events?.applied("baba.loop.crash", rule, crashing.length === 0);
  }
  if (world.events) reportParadoxes(world, world.events);
}
