import { isIcon, type Unit } from "../board/things.ts";
import type { ClauseId } from "../clauses.ts";
import { meets } from "../queries/meets.ts";
import { isSafe, unitsUnder } from "../queries/query.ts";
import { isPlain } from "../table/rule.ts";
import type { Property } from "../vocabulary.ts";
import { drawBelow } from "../world/chance.ts";
import { collectBonus, place, removeAsDone } from "../world/edits.ts";
import { doom } from "../world/outcome.ts";
import type { World } from "../world/world.ts";
import {
  type Course,
  destroyByLevel,
  destroyUnlessSafe,
  doomAndStop,
  isSpared,
  type LevelStage,
  leaveAndStop,
  onLevelLayer,
} from "./stage.ts";
import { emptyIsNominally, isItselfPlayed, objectsWith, playersInLevel, touchedWith } from "./touching.ts";

const MOST_SCATTERINGS = 3;

/** What a property of the whole level does when it meets the things in it. Destruction here is immediate. */
export function meetThings(stage: LevelStage, property: Property): Course {
  const { world } = stage;
  switch (property) {
    case "you":
    case "you2":
      return actAsPlayer(stage);
    case "win":
    case "end":
      return beReached(world, property);
    case "defeat":
      return defeatPlayers(stage);
    case "bonus":
      return beCollected(stage);
    case "hot":
      for (const rule of world.table.with("melt"))
        killOneByOne(world, unitsUnder(world, rule), "baba.level.hot", "melt");
      return "go on";
    case "melt":
      return melt(stage);
    case "open":
      return unlock(stage, property, "shut");
    case "shut":
      return unlock(stage, property, "open");
    case "weak":
      if (!stage.safe && onLevelLayer(world, world.board.units).length > 0) {
        doom(world, "destroyed", "baba.level.weak", world.level, property);
      }
      return "go on";
    case "sink":
    case "boom":
      return engulf(stage, property);
    case "done":
      removeEverything(world);
      return "go on";
    case "tele":
      return scatter(stage);
    default:
      return "go on";
  }
}

function actAsPlayer({ world, safe }: LevelStage): Course {
  const danger = !safe && touchedWith(world, "defeat");
  if (danger) return doomAndStop(world, "baba.level.player", "defeat", [danger]);
  const win = touchedWith(world, "win");
  const goal = win ?? touchedWith(world, "end");
  if (world.ruleset.has["baba.level.collects-bonus"]) collectBonusObjects(world);
  return goal ? leaveAndStop(world, win ? "win" : "end", "baba.level.player", [world.level, goal]) : "go on";
}

function collectBonusObjects(world: World): void {
  for (const rule of world.table.with("bonus")) {
    for (const unit of unitsUnder(world, rule)) {
      if (!isExposed(world, unit, "bonus")) continue;
      world.events?.emit("baba.level.collects-bonus", "collected", [unit, world.level], { word: "bonus" });
      collectBonus(world);
      destroyByLevel(world, unit, "baba.level.collects-bonus", "bonus");
    }
  }
}

function beReached(world: World, goal: "win" | "end"): Course {
  const player = playersInLevel(world)[0] ?? (isItselfPlayed(world) && world.level);
  if (!player) return "go on";
  leaveAndStop(world, goal, "baba.level.win", [player, world.level]);
  return goal === "win" ? "stop" : "skip rules";
}

function defeatPlayers({ world, safe }: LevelStage): Course {
  for (const rule of [...world.table.with("you"), ...world.table.with("you2")]) {
    if (!isPlain(rule.subject, "level")) killOneByOne(world, unitsUnder(world, rule), "baba.level.defeat", "defeat");
    else if (!safe && meets(world, rule, world.level)) return doomAndStop(world, "baba.level.defeat", "defeat");
  }
  return "go on";
}

/** Quirk `baba.level.kills-one-by-one`: each victim is looked at just before it goes, so one death can prevent the next. */
function killOneByOne(world: World, units: readonly Unit[], clause: ClauseId, word: Property): void {
  const exposedAtFirst = world.events?.detect(() => new Set(units.filter((unit) => isExposed(world, unit, word))));
  for (const unit of units) {
    const exposed = isExposed(world, unit, word);
    world.events?.quirk("baba.level.kills-one-by-one", unit, exposedAtFirst?.has(unit) === !exposed);
    if (exposed) destroyByLevel(world, unit, clause, word);
  }
}

/** On the level's layer, and not SAFE. */
function isExposed(world: World, unit: Unit, word: Property): boolean {
  return onLevelLayer(world, [unit]).length > 0 && !isSpared(world, unit, word);
}

function beCollected(stage: LevelStage): Course {
  const { world, safe } = stage;
  const objects = playersInLevel(world).filter((unit) => !isIcon(unit));
  if (world.ruleset.has["baba.level.safe-bonus"]) return beCollectedByUnsafe(stage, objects);
  if (objects.length === 0 && !isItselfPlayed(world)) return "go on";
  world.events?.applied("baba.level.bonus-safe", objects, () => objects.some((unit) => isSafe(world, unit)));
  if (!safe) return doomAndStop(world, "baba.level.bonus", "bonus", objects);
  world.events?.emit("baba.level.bonus-safe", "collected", [world.level, ...objects], { word: "bonus" });
  collectBonus(world);
  return "go on";
}

/** Quirk `baba.level.safe-bonus`: against an object, it is the player's SAFE that counts and not the level's. */
function beCollectedByUnsafe({ world, safe }: LevelStage, objects: readonly Unit[]): Course {
  const player = objects.find((unit) => !isSafe(world, unit));
  world.events?.quirk("baba.level.safe-bonus", player, safe && player !== undefined);
  return player || (!safe && isItselfPlayed(world))
    ? doomAndStop(world, "baba.level.bonus", "bonus", objects)
    : "go on";
}

function melt({ world, safe }: LevelStage): Course {
  const heat = !safe && touchedWith(world, "hot");
  if (!heat) return "go on";
  doomAndStop(world, "baba.level.melt", "melt", [heat]);
  return emptyIsNominally(world, "hot") ? "stop" : "go on";
}

function unlock({ world, safe }: LevelStage, word: Property, counterpart: Property): Course {
  if (safe) {
    destroyUnlessSafe(world, objectsWith(world, counterpart), "baba.level.unlock", counterpart);
    return "go on";
  }
  const partner = touchedWith(world, counterpart);
  return partner ? doomAndStop(world, "baba.level.unlock", word, [partner]) : "go on";
}

function engulf({ world, safe }: LevelStage, word: Property): Course {
  const units = onLevelLayer(world, world.board.units);
  if (!safe) return units.length > 0 ? doomAndStop(world, "baba.level.sink", word) : "go on";
  destroyUnlessSafe(world, units, "baba.level.sink", word);
  return "go on";
}

/** Unlike an object's own DONE, this does not note the original names. */
function removeEverything(world: World): void {
  for (const unit of world.board.units) {
    world.events?.emit("baba.level.done", "destroyed", [unit, world.level], { word: "done" });
    removeAsDone(world, unit, undefined);
  }
}

function scatter(stage: LevelStage): Course {
  const { world } = stage;
  const { board } = world;
  if (stage.held || ++stage.scatterings > MOST_SCATTERINGS) return "go on";
  world.events?.chance("baba.level.tele", world.level);
  for (const unit of onLevelLayer(world, board.units)) {
    const tile = board.at(drawBelow(world, board.width), drawBelow(world, board.height));
    world.events?.emit("baba.level.tele", "teleported", [unit, world.level], { tile, word: "tele" });
    place(world, unit, tile, unit.facing);
  }
  return "go on";
}
