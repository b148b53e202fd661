import { withinBudget } from "../limits.ts";
import { faceFollowed } from "../movement/follow.ts";
import { RuleTable } from "../rules/table.ts";
import { readRules } from "../sentences/read.ts";
import type { BabaObject } from "../types.ts";
import { BY_FACING } from "../world/direction.ts";
import { introduce } from "../world/edits.ts";
import { History } from "../world/history.ts";
import type { World } from "../world/world.ts";
import { countAuto, refreshHidden, refreshLayers } from "./status.ts";

/** No turn runs before the first key: the rules are read and FOLLOW turns its subjects, and that is all one sees. */
export function startLevel(world: World, objects: readonly BabaObject[]): void {
  for (const { name, x, y, dir } of objects) {
    const tile = world.board.at(x, y);
    introduce(world, {
      name,
      tile,
      facing: BY_FACING[dir],
      tag: world.newTag(),
      original: name,
      landing: name === "level",
    });
  }
  withinBudget(world, () => {
    readRules(world);
    countAuto(world);
    refreshLayers(world);
    faceFollowed(world);
    refreshHidden(world);
    world.table = new RuleTable();
    world.stale = true;
    readRules(world);
  });
  world.history = new History();
  world.deferred.length = 0;
  world.readings = 0;
}
