import { destroyInTurn } from "../changes/destroy.ts";
import { holdsFor, is, isSafe, players, stackOf } from "../rules/query.ts";
import { collectBonus } from "../world/edits.ts";
import type { Unit } from "../world/things.ts";
import type { World } from "../world/world.ts";

/** BONUS, END and WIN. A bonus goes only after all players are through, so an object can be BONUS and WIN at once. */
export function reachGoals(world: World): void {
  const collected: Unit[] = [];
  for (const player of players(world)) {
    const stack = stackOf(world, player);
    for (const rule of world.table.with("bonus")) {
      world.budget.spend(stack.length);
      for (const unit of stack.filter((other) => holdsFor(world, rule, other))) {
        collectBonus(world);
        if (!isSafe(world, unit)) collected.push(unit);
      }
    }
    if (stack.some((unit) => is(world, unit, "end"))) world.exits.add("ended");
    if (stack.some((unit) => is(world, unit, "win") && !is(world, unit, "done"))) world.exits.add("won");
  }
  destroyInTurn(world, collected);
}
