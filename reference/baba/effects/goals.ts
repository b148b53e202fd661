import { destroyInTurn } from "../changes/destroy.ts";
import { holdsFor, is, players, stackOf } from "../queries/query.ts";
import { collectBonus } from "../world/edits.ts";
import { leave } from "../world/outcome.ts";
import type { World } from "../world/world.ts";
import { Condemned } from "./condemned.ts";
import { reportGoal } from "./reports.ts";

/** BONUS, END and WIN. A bonus goes only after all players are through, so an object can be BONUS and WIN at once. */
export function reachGoals(world: World): void {
  const collected = new Condemned(world);
  const everyPlayer = players(world);
  for (const player of everyPlayer) {
    const stack = stackOf(world, player);
    for (const rule of world.table.with("bonus")) {
      for (const unit of stackOf(world, player).filter((other) => holdsFor(world, rule, other))) {
        world.events?.emit("baba.word.bonus", "collected", [unit, player], { word: "bonus" });
        collectBonus(world);
        collected.add(unit, "bonus", [player]);
      }
    }
    const end = stack.find((unit) => is(world, unit, "end"));
    if (end) {
      if (world.events) reportGoal(world.events, "end", player, end, everyPlayer);
      leave(world, "ended");
    }
    const goal = stack.find((unit) => is(world, unit, "win") && !is(world, unit, "done"));
    if (goal) {
      if (world.events) reportGoal(world.events, "win", player, goal, everyPlayer);
      leave(world, "won");
    }
  }
  destroyInTurn(world, collected.units);
}
