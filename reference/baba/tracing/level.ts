import { type Direction, NONE } from "../board/direction.ts";
import type { Empty, Thing } from "../board/things.ts";
import { applyLevelRule } from "../level/effects.ts";
import type { LevelStage } from "../level/stage.ts";
import { planForLevel } from "../level/transform.ts";
import { meets } from "../queries/meets.ts";
import { afterReverse, floats, is, isPlayer, isReversed, isStuck } from "../queries/query.ts";
import { isPlain, type Rule } from "../table/rule.ts";
import type { Property } from "../vocabulary.ts";
import type { Keys } from "../world/keys.ts";
import type { Scene } from "./scene.ts";

// Hooks for the whole level, and for the end-of-turn effects of empties.

/** On a level that is not SAFE, these only ever doom it or end it, so a rule with one can be tried out. */
const DECISIVE = ["you", "you2", "win", "end", "bonus", "melt", "open", "shut", "weak", "sink", "boom", "empty"];

export function steeringLevel(scene: Scene, keys: Keys, direction: Direction): void {
  const { world } = scene;
  const { level } = world;
  const stuck = isStuck(world, level, direction);
  scene.quirk("level.still-facing", stuck && direction !== NONE && direction !== level.facing);
  scene.quirk("level.you-second-keys", !stuck && keys.mode === "second" && !is(world, level, "you2"));
}

export function haulingLevel(scene: Scene): void {
  const { world } = scene;
  const directions = [world.scratch.movement.levelPush, world.scratch.movement.levelPull];
  scene.quirk(
    "level.still-pushable",
    directions.some((direction) => direction && isStuck(world, world.level, direction)),
  );
}

export function drifting(
  scene: Scene,
  { held, asleep }: LevelStage,
  property: Property,
  fall?: Direction,
  nudge?: Direction,
): void {
  const { world } = scene;
  scene.quirk("level.still-chill-wait", property === "chill");
  const way = asleep ? fall : (fall ?? nudge);
  if (!way) return;
  scene.quirk("level.locked-nudge", held !== isStuck(world, world.level, afterReverse(world, world.level, way)));
}

export function coasting({ world, reversedRecords }: Scene): void {
  const record = world.history.current;
  const movedBefore = record.entries.some(({ type }) => type === "level");
  if (!movedBefore && isReversed(world, world.level)) reversedRecords.add(record);
}

export function tookEmptyFor(scene: Scene, property: Property, nominally: boolean): void {
  const { world } = scene;
  if (world.table.withFor(property, "empty").length === 0) return;
  const fits = (empty: Empty): boolean =>
    is(world, empty, property) && floats(world, empty) === floats(world, world.level);
  scene.quirk("level.nominal-empty", nominally !== world.board.empties().some(fits));
}

export function levelEating(scene: Scene, victims: readonly Thing[]): void {
  const { world } = scene;
  scene.quirk(
    "level.eat-float",
    victims.some((thing) => floats(world, thing) !== floats(world, world.level)),
  );
}

export function levelEaten(scene: Scene, eaters: readonly Thing[]): void {
  const { world } = scene;
  const acrossLayers = eaters.every((thing) => floats(world, thing) !== floats(world, world.level));
  scene.quirk("level.eaten-float", eaters.length > 0 && acrossLayers);
}

export function levelCollected(scene: Scene, safe: boolean, byObject: boolean): void {
  scene.quirk("level.safe-bonus", safe && byObject);
}

export function emptyCollected(scene: Scene, empty: Empty): void {
  const { world } = scene;
  scene.quirk("empty.win-bonus", isPlayer(world, empty) && (is(world, empty, "win") || is(world, world.level, "win")));
}

export function emptyPassedOver(scene: Scene, empty: Empty): void {
  scene.quirk("empty.end-order", is(scene.world, empty, "end") && isPlayer(scene.world, empty));
}

/** Tries the rules that a stop has cut off, to see whether one of them would have decided otherwise. */
export function levelRulesStopped(scene: Scene, stage: LevelStage, last: Rule): void {
  const { world } = scene;
  const rules = world.table.namingLevel;
  const wasDoomed = world.state.doom !== undefined;
  const canBeTried = ({ subject, verb, target }: Rule): boolean =>
    verb === "is" ? DECISIVE.includes(target.word) && !stage.safe : !isPlain(subject, "level");
  world.state.doom = undefined;
  world.state.exit = undefined;
  for (const rule of rules.slice(rules.indexOf(last) + 1).filter(canBeTried)) applyLevelRule(stage, rule);
  scene.quirk(
    "level.win-or-destroy-order",
    wasDoomed ? world.state.exit !== undefined : world.state.doom !== undefined,
  );
}

export function transformingLevel(scene: Scene): void {
  const { world } = scene;
  const vanishings = planForLevel(world)?.outcomes.filter(({ type }) => type === "vanish") ?? [];
  scene.open(
    "conditional-not-level",
    vanishings.length > 0 && !vanishings.some(({ rule }) => meets(world, rule, world.level)),
  );
}
