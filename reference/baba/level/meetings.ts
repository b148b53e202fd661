import { isIcon, type Unit } from "../board/things.ts";
import { destroy } from "../changes/destroy.ts";
import { meets } from "../queries/meets.ts";
import { is, isPlayer, isSafe, players, unitsUnder } from "../queries/query.ts";
import { isPlain } from "../table/rule.ts";
import type { Property } from "../vocabulary.ts";
import { drawBelow } from "../world/chance.ts";
import { place, removeAsDone } from "../world/edits.ts";
import { leave } from "../world/outcome.ts";
import type { World } from "../world/world.ts";
import {
  type Course,
  doomAndStop,
  emptyIsNominally,
  holdersOnLevelLayer,
  type LevelStage,
  leaveAndStop,
  onLevelLayer,
} from "./stage.ts";

const MOST_SCATTERINGS = 3;

/** What a property of the whole level does when it meets the things in it. Destruction here is immediate. */
export function meetThings(stage: LevelStage, property: Property | "empty"): Course {
  const { world } = stage;
  switch (property) {
    case "you":
    case "you2":
      return actAsPlayer(stage);
    case "win":
      return holdsPlayer(world) ? leaveAndStop(world, "won") : "go on";
    case "end":
      return end(world);
    case "defeat":
      return defeatPlayers(stage);
    case "bonus":
      return beCollected(stage);
    case "hot":
      for (const rule of world.table.with("melt")) {
        destroyUnlessSafe(world, onLevelLayer(world, unitsUnder(world, rule)));
      }
      return "go on";
    case "melt":
      return melt(stage);
    case "open":
      return unlock(stage, "shut");
    case "shut":
      return unlock(stage, "open");
    case "weak":
      if (!stage.safe && onLevelLayer(world, world.board.units).length > 0) world.state.doom = "destroyed";
      return "go on";
    case "sink":
    case "boom":
      return engulf(stage);
    case "done":
      for (const unit of world.board.units) removeAsDone(world, unit);
      return "go on";
    case "empty":
      world.state.doom = "destroyed";
      return "go on";
    case "tele":
      return scatter(stage);
    default:
      return "go on";
  }
}

export function destroyUnlessSafe(world: World, units: readonly Unit[]): void {
  for (const unit of units.filter((other) => !isSafe(world, other))) destroy(world, unit);
}

function objectsWith(world: World, property: Property): Unit[] {
  return holdersOnLevelLayer(world, property).filter((unit) => !isIcon(unit));
}

/** Whether the level touches a property: on an object in it, on itself, or on its empties. */
function touches(world: World, property: Property): boolean {
  return (
    objectsWith(world, property).length > 0 || is(world, world.level, property) || emptyIsNominally(world, property)
  );
}

function isItselfPlayed(world: World): boolean {
  return isPlayer(world, world.level) || emptyIsNominally(world, "you") || emptyIsNominally(world, "you2");
}

function holdsPlayer(world: World): boolean {
  return onLevelLayer(world, players(world)).length > 0 || isItselfPlayed(world);
}

function actAsPlayer({ world, safe }: LevelStage): Course {
  if (!safe && touches(world, "defeat")) return doomAndStop(world);
  if (touches(world, "win")) return leaveAndStop(world, "won");
  return touches(world, "end") ? leaveAndStop(world, "ended") : "go on";
}

function end(world: World): Course {
  if (!holdsPlayer(world)) return "go on";
  leave(world, "ended");
  return "skip rules";
}

function defeatPlayers({ world, safe }: LevelStage): Course {
  for (const rule of [...world.table.with("you"), ...world.table.with("you2")]) {
    if (!isPlain(rule.subject, "level")) destroyUnlessSafe(world, onLevelLayer(world, unitsUnder(world, rule)));
    else if (!safe && meets(world, rule, world.level)) return doomAndStop(world);
  }
  return "go on";
}

/** Quirk `baba.level.safe-bonus`: against an object, it is the player's SAFE that counts and not the level's. */
function beCollected({ world, safe }: LevelStage): Course {
  const byObject = onLevelLayer(world, players(world)).some((unit) => !isIcon(unit) && !isSafe(world, unit));
  world.observer?.levelCollected(safe, byObject);
  return byObject || (!safe && isItselfPlayed(world)) ? doomAndStop(world) : "go on";
}

function melt({ world, safe }: LevelStage): Course {
  if (safe) return "go on";
  if (touches(world, "hot")) world.state.doom = "destroyed";
  return emptyIsNominally(world, "hot") ? "stop" : "go on";
}

function unlock({ world, safe }: LevelStage, counterpart: Property): Course {
  if (!safe) return touches(world, counterpart) ? doomAndStop(world) : "go on";
  destroyUnlessSafe(world, objectsWith(world, counterpart));
  return "go on";
}

function engulf({ world, safe }: LevelStage): Course {
  const units = onLevelLayer(world, world.board.units);
  if (!safe) return units.length > 0 ? doomAndStop(world) : "go on";
  destroyUnlessSafe(world, units);
  return "go on";
}

function scatter(stage: LevelStage): Course {
  const { world } = stage;
  const { board } = world;
  if (stage.held || ++stage.scatterings > MOST_SCATTERINGS) return "go on";
  world.events?.chance("baba.level.tele", world.level);
  for (const unit of onLevelLayer(world, board.units)) {
    place(world, unit, board.at(drawBelow(world, board.width), drawBelow(world, board.height)), unit.facing);
  }
  return "go on";
}
