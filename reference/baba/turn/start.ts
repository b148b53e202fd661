import { BY_FACING } from "../board/direction.ts";
import { History } from "../board/history.ts";
import { reportHangs } from "../conditions/reports.ts";
import { faceFollowed } from "../movement/follow.ts";
import { reportRoles } from "../movement/reports/map.ts";
import { readRules, TOO_MANY_READINGS } from "../sentences/read.ts";
import { countAuto, refreshHidden, refreshLayers } from "../status/refresh.ts";
import type { BabaObject } from "../types.ts";
import { dropRules, withinBudget } from "../world/action.ts";
import { introduce, newTag } from "../world/edits.ts";
import type { World } from "../world/world.ts";

/** No turn runs before the first key: the rules are read and FOLLOW turns its subjects, and that is all one sees. */
export function startLevel(world: World, objects: readonly BabaObject[]): void {
  const meanings = objects.map(({ name }) => world.dictionary.meaningOf(name));
  world.state.knownNouns = new Set(meanings.filter(({ wordClass }) => wordClass === "noun").map(({ word }) => word));
  for (const { name, x, y, dir, icon, path } of objects) {
    const role = path ? "path" : (icon ?? (name === "level" ? "open" : undefined));
    const blueprint = { name, facing: BY_FACING[dir], tag: newTag(world), original: name, role } as const;
    introduce(world, blueprint, world.board.at(x, y));
  }
  withinBudget(world, () => {
    readRules(world);
    countAuto(world);
    refreshLayers(world);
    faceFollowed(world);
    refreshHidden(world);
    readAfresh(world);
  });
  if (world.events) reportHangs(world, world.events);
  if (world.events) reportRoles(world, world.events, objects);
  world.state.history = new History();
  world.history.current.bearingOnRules = world.derived.tagsBearingOnRules;
  world.events?.stage("baba.basics.start", "start", true);
}

/** Quirk `baba.loop.start-doom-forgotten`: only the last reading of the start can doom the level. */
function readAfresh(world: World): void {
  const { state } = world;
  const wasDoomed = state.doom !== undefined;
  state.doom = undefined;
  world.scratch.readings = 0;
  dropRules(world);
  readRules(world);
  world.events?.quirk("baba.loop.start-doom-forgotten", undefined, wasDoomed && state.doom === undefined);
  world.events?.applied("baba.loop.start-keeps-rules", undefined, world.scratch.readings >= TOO_MANY_READINGS);
}
