import type { Condition } from "../rules/rule.ts";
import { getOrAdd } from "../world/collections.ts";
import type { Test } from "./list.ts";

/** NOT LONELY is a test of its own, and not always the opposite. */
export function lonely({ subject }: Test, not: boolean): boolean {
  if (subject.sort === "level") return not;
  const { units } = subject.tile;
  if (not) return subject.sort !== "empty" && units.length !== 1;
  return units.every((unit) => unit === subject);
}

/** OFTEN and SELDOM cast one die for each rule, condition and subject, and keep it for a while. */
export function dieShows({ world, rule, subject }: Test, condition: Condition): boolean {
  const ofRule = getOrAdd(world.dice, rule, () => new Map());
  const ofCondition = getOrAdd(ofRule, condition, () => new Map());
  return getOrAdd(ofCondition, subject, () => {
    world.budget.spend(10);
    world.observer.drewLots();
    return condition.word === "often" ? world.chance.below(4) < 3 : world.chance.below(6) < 1;
  });
}
