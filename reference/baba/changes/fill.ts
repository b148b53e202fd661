import type { Empty } from "../board/things.ts";
import { facingOrRandom } from "../queries/empty-facing.ts";
import { meets } from "../queries/meets.ts";
import { refreshNewObject } from "../status/refresh.ts";
import { defer } from "../world/deferred.ts";
import { newTag } from "../world/edits.ts";
import type { World } from "../world/world.ts";
import { FROM_EMPTY, spawn } from "./create.ts";
import { makeOneOfEverything } from "./is-all.ts";
import type { Outcome } from "./outcomes.ts";
import { reportFillOrder, reportTransformation, reportUnfilled } from "./transform-reports.ts";

/** Plans the transformations of the empties, which can neither vanish nor revert. */
export function planForEmpties(world: World, outcomes: readonly Outcome[]): void {
  const fills = outcomes.filter(({ type }) => type === "become" || type === "all");
  world.events?.applied(
    "baba.become.itself",
    undefined,
    outcomes.some(({ type }) => type === "emptied"),
  );
  if (fills.length === 0) return;
  const empties = world.board.empties().filter(({ tile }) => !world.scratch.emptied.has(tile));
  if (world.ruleset.has["baba.empty.by-tile"]) {
    if (world.events) reportFillOrder(world, world.events, empties, fills);
    for (const empty of empties) for (const outcome of fills) planFill(world, empty, outcome);
  } else {
    for (const outcome of fills) for (const empty of empties) planFill(world, empty, outcome);
  }
}

function planFill(world: World, empty: Empty, outcome: Outcome): void {
  if (meets(world, outcome.rule, empty)) defer(world, { carryOut: () => fill(world, empty, outcome) });
  else if (world.events) reportUnfilled(world, world.events, empty, outcome);
}

function fill(world: World, empty: Empty, outcome: Outcome): void {
  if (outcome.type !== "become") {
    makeOneOfEverything(world, empty);
    return;
  }
  const { tile } = empty;
  const facing = facingOrRandom(world, empty);
  const unit = spawn(
    world,
    { name: outcome.name, facing, tag: newTag(world), original: FROM_EMPTY, role: undefined },
    tile,
  );
  if (world.events) reportTransformation(world, world.events, empty, outcome, unit);
  refreshNewObject(world, unit);
  world.scratch.newborn.add(unit);
  world.scratch.emptied.add(tile);
  if (world.table.withFor("word", unit.kind).length > 0) world.state.stale = true;
}
