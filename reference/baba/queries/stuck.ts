import { DIRECTIONS, type Direction, type LockWord, NONE } from "../board/direction.ts";
import type { Subject } from "../board/things.ts";
import { WordSet } from "../table/word-set.ts";
import type { Events } from "../world/events.ts";
import type { World } from "../world/world.ts";
import { askAboutStuck } from "./needless.ts";
import { afterReverse, is, isOnLevelLayer, isReversed } from "./query.ts";

const STICKING = new WordSet("still", "lockedright", "lockedup", "lockedleft", "lockeddown", "hold");

export function isStuck(world: World, subject: Subject, direction: Direction): boolean {
  askAboutStuck(world, subject, direction);
  if (!world.table.usesAny(STICKING)) return false;
  const word = stickingWord(world, subject, direction);
  if (world.events) reportStuckTest(world, world.events, subject, direction, word);
  return word !== undefined;
}

/** The word that keeps a subject from going in a direction, if any does. */
export function stickingWord(world: World, subject: Subject, direction: Direction): LockWord | "hold" | undefined {
  const { level, ruleset } = world;
  if (is(world, subject, "still")) return "still";
  if (subject !== level && is(world, level, "hold") && isOnLevelLayer(world, subject)) return "hold";
  if (direction === NONE) return undefined;
  const { locked } = ruleset.has["baba.locked.reverse"] ? afterReverse(world, subject, direction) : direction;
  return is(world, subject, locked) ? locked : undefined;
}

/** Whether it matters which way round LOCKED is taken. */
export function isLockedOneWay(world: World, subject: Subject, direction: Direction): boolean {
  return !stickingWord(world, subject, direction) !== !stickingWord(world, subject, direction.opposite);
}

function reportStuckTest(
  world: World,
  events: Events,
  subject: Subject,
  direction: Direction,
  word?: LockWord | "hold",
): void {
  const turnsLock = (): boolean => isReversed(world, subject) && isLockedOneWay(world, subject, direction);
  if (world.ruleset.has["baba.locked.reverse"]) events.applied("baba.locked.reverse", subject, turnsLock);
  else events.open("baba.move.reverse", "reverse-locked", turnsLock);
  if (word) events.applied(word === "hold" ? "baba.level.hold" : `baba.word.${word}`, subject);
  events.applied("baba.level.hold", subject, () => !word && is(world, world.level, "hold"));
}

/** LOCKED in any direction at all. */
export function hasLock(world: World, subject: Subject): boolean {
  return DIRECTIONS.some(({ locked }) => is(world, subject, locked));
}
