import { holders, unitsUnder } from "../queries/query.ts";
import { remove, removeAsDone } from "../world/edits.ts";
import { always, given, isDue, type Step, when } from "../world/step.ts";
import type { World } from "../world/world.ts";
import { defeat, eat, explode, melt, shatter, sink, unlock } from "./destruction.ts";
import { reachGoals } from "./goals.ts";
import { make, multiply } from "./growth.ts";
import { fetchPassengers, fetchPassengersAgain } from "./hold.ts";

/** The rule table stays the same throughout, but each effect finds the board as the one before left it. */
const EFFECTS: readonly Step<(world: World) => void>[] = [
  when(["done"], removeDone),
  when(["more"], multiply),
  given("baba.hold.order", always(fetchPassengers)),
  when(["sink"], sink),
  when(["boom"], explode),
  when(["weak"], shatter),
  when(["hot"], melt),
  when(["defeat"], defeat),
  when(["open"], unlock),
  when(["eat"], eat),
  when(["make"], make),
  given("baba.hold.order", when(["hold"], fetchPassengersAgain)),
  when(["bonus", "end", "win"], reachGoals),
  always(clearBorder),
  always(crash),
];

/** The end-of-turn effects on objects. */
export function applyEffects(world: World): void {
  for (const effect of EFFECTS) if (isDue(world, effect)) effect.run(world);
}

function removeDone(world: World): void {
  for (const unit of holders(world, "done")) if (!unit.gone) removeAsDone(world, unit);
}

function clearBorder(world: World): void {
  if (world.board.strayCount === 0) return;
  for (const unit of world.board.units) if (!unit.tile.inside) remove(world, unit);
}

function crash(world: World): void {
  for (const rule of world.table.crashes) if (unitsUnder(world, rule).length > 0) world.state.doom = "infinite-loop";
  world.observer?.crashChecked();
}
