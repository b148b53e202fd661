import { getOrAdd } from "../board/collections.ts";
import type { Condition } from "../table/rule.ts";
import { drawBelow } from "../world/chance.ts";
import type { Test } from "./test.ts";

/** NOT LONELY is a test of its own, and not always the opposite. */
export function lonely({ subject }: Test, not: boolean): boolean {
  if (subject.sort === "level") return not;
  const { units } = subject.tile;
  if (not) return subject.sort !== "empty" && units.length !== 1;
  return units.every((unit) => unit === subject);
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
