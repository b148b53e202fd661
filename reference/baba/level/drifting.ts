import { type Direction, FALLS, NUDGES } from "../board/direction.ts";
import { afterReverse } from "../queries/query.ts";
import type { Property } from "../vocabulary.ts";
import { slideLevel, turnLevel } from "./moving.ts";
import type { LevelStage } from "./stage.ts";

/** A falling level goes one screen a turn. */
const SCREEN = { width: 35, height: 20 };

/**
 * What MOVE, NUDGE, FALL, TURN and DETURN do to the whole level. CHILL does nothing (`baba.level.still-chill-wait`).
 * Quirk `baba.level.locked-nudge`: LOCKED holds the level if it faces that way, whichever way it is to go.
 */
export function drift(stage: LevelStage, property: Property): void {
  const { world, held, asleep } = stage;
  const { level } = world;
  if (property === "turn") turnLevel(world, level.facing.rightHand);
  if (property === "deturn") turnLevel(world, level.facing.leftHand);
  const fall = FALLS.get(property);
  const nudge = NUDGES.get(property);
  world.observer?.drifting(stage, property, fall, nudge);
  if (held) return;
  if (fall) coast(stage, fall, fall.dx === 0 ? SCREEN.height : SCREEN.width);
  if (asleep) return;
  if (property === "move") coast(stage, level.facing, 1);
  if (nudge) slideLevel(world, afterReverse(world, level, nudge));
}

/** Quirk `baba.level.reversed-undo`: when REVERSE turns this around, the history gets the facing turned around too. */
function coast({ world }: LevelStage, direction: Direction, tiles: number): void {
  const { level } = world;
  world.observer?.coasting();
  slideLevel(world, afterReverse(world, level, direction), tiles, afterReverse(world, level, level.facing));
}
