import { getOrAdd } from "../board/collections.ts";
import type { Condition } from "../table/rule.ts";
import { drawBelow } from "../world/chance.ts";
import type { Test } from "./test.ts";

/** In 448, NOT LONELY is a test of its own, and not always the opposite. */
export function lonely({ world, subject }: Test, not: boolean): boolean {
  const { units } = subject.tile;
  const isLonely = subject.sort !== "level" && units.every((unit) => unit === subject);
  if (!not) return isLonely;
  const byOwnTest = subject.sort === "level" || (subject.sort !== "empty" && units.length !== 1);
  if (!world.ruleset.has["baba.cond.not-lonely"]) return byOwnTest;
  world.events?.applied("baba.cond.not-lonely", subject, byOwnTest === isLonely);
  return !isLonely;
}

/** OFTEN and SELDOM cast one die for each rule, condition and subject, and keep it for a while. */
export function dieShows({ world, rule, subject }: Test, condition: Condition): boolean {
  world.state.dice ??= new Map();
  const dice = getOrAdd(world.state.dice, rule, () => new Map<string, boolean>());
  const whose = subject.sort === "object" ? subject.id : `${subject.sort} ${subject.tile.x},${subject.tile.y}`;
  return getOrAdd(dice, `${rule.conditions.indexOf(condition)} ${whose}`, () => {
    world.events?.chance("baba.cond.dice", subject);
    return condition.word === "often" ? drawBelow(world, 4) < 3 : drawBelow(world, 6) < 1;
  });
}
