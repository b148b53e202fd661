import type { Unit } from "../board/things.ts";
import { destroyInTurn } from "../changes/destroy.ts";
import { holdsFor, is, isSafe, players, stackOf } from "../queries/query.ts";
import { collectBonus } from "../world/edits.ts";
import { leave } from "../world/outcome.ts";
import type { World } from "../world/world.ts";

/** BONUS, END and WIN. A bonus goes only after all players are through, so an object can be BONUS and WIN at once. */
export function reachGoals(world: World): void {
  const collected: Unit[] = [];
  for (const player of players(world)) {
    const stack = stackOf(world, player);
    for (const rule of world.table.with("bonus")) {
      for (const unit of stackOf(world, player).filter((other) => holdsFor(world, rule, other))) {
        collectBonus(world);
        if (!isSafe(world, unit)) collected.push(unit);
      }
    }
    if (stack.some((unit) => is(world, unit, "end"))) leave(world, "ended");
    if (stack.some((unit) => is(world, unit, "win") && !is(world, unit, "done"))) leave(world, "won");
  }
  destroyInTurn(world, collected);
}
