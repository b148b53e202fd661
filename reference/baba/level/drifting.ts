import { type Direction, FALLS, NUDGES } from "../board/direction.ts";
import { afterReverse } from "../queries/query.ts";
import type { Property } from "../vocabulary.ts";
import { randomDirection } from "../world/chance.ts";
import type { World } from "../world/world.ts";
import { slideLevel, turnLevel } from "./moving.ts";
import { reportDrift, reportFacingOnRecord } from "./reports.ts";
import type { LevelStage } from "./stage.ts";

/** A falling level goes one screen a turn. */
const SCREEN = { width: 35, height: 20 };

/**
 * What MOVE, CHILL, NUDGE, FALL, TURN and DETURN do to the whole level.
 * Quirk `baba.level.locked-nudge`: LOCKED holds the level if it faces that way, whichever way it is to go.
 */
export function drift(stage: LevelStage, property: Property): void {
  const { world, held, asleep } = stage;
  const { level } = world;
  if (property === "turn") turnLevel(world, level.facing.rightHand, "baba.level.turn", property);
  if (property === "deturn") turnLevel(world, level.facing.leftHand, "baba.level.turn", property);
  if (property === "chill") chill(stage);
  const fall = FALLS.get(property);
  const nudge = NUDGES.get(property);
  if (world.events) reportDrift(stage, world.events, property);
  if (held) return;
  if (fall) coast(world, fall, fall.dx === 0 ? SCREEN.height : SCREEN.width);
  if (asleep) return;
  if (property === "move") coast(world, level.facing, 1);
  if (nudge) slideLevel(world, afterReverse(world, level, nudge));
}

/** Quirk `baba.level.reversed-undo`: when REVERSE turns this around, the history gets the facing turned around too. */
function coast(world: World, direction: Direction, tiles: number): void {
  const { level } = world;
  const facing = afterReverse(world, level, level.facing);
  if (world.events) reportFacingOnRecord(world, facing);
  slideLevel(world, afterReverse(world, level, direction), tiles, facing);
}

/** The new facing does not by itself make the turn count. Quirk `baba.level.still-chill-wait`: nothing happens at all. */
function chill({ world, held, asleep }: LevelStage): void {
  const { level } = world;
  if (world.ruleset.has["baba.level.still-chill-wait"]) {
    world.events?.quirk("baba.level.still-chill-wait", level);
    return;
  }
  const direction = randomDirection(world, "baba.level.chill", level);
  world.events?.emit("baba.level.chill", held || asleep ? "turned" : "stepped", level, { word: "chill", direction });
  world.history.note({ type: "level", x: level.x, y: level.y, facing: level.facing });
  level.facing = direction;
  if (!held && !asleep) slideLevel(world, direction);
}
