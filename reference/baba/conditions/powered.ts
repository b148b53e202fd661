import type { Rule } from "../rules/rule.ts";
import { addNew } from "../world/collections.ts";
import type { World } from "../world/world.ts";
import { meets, type Test } from "./list.ts";

export function powered(test: Test): boolean {
  const rules = test.world.table.with("power");
  test.world.budget.spend(rules.length);
  const found = rules.some((rule) => !rule.subject.not && !test.visited.has(rule) && givesPower(test, rule));
  test.forgetVisits();
  return found;
}

function givesPower(test: Test, rule: Rule): boolean {
  test.world.observer.triedPower(test, rule);
  const kind = rule.subject.word;
  if (kind === "empty") return emptyGivesPower(test.world, rule);
  if (kind === "level") return levelGivesPower(test, rule);
  test.visited.add(rule);
  return test.world.survey.someObjectMeets(test.world, kind, rule, test.inquiry(1));
}

/** This test starts with no visited rules, so the game can come back to it without end. Here it then gives no power. */
function emptyGivesPower(world: World, rule: Rule): boolean {
  if (!addNew(world.pending, rule)) return false;
  const found = world.survey.someEmptyMeets(world, rule);
  world.pending.delete(rule);
  return found;
}

/**
 * Quirks `baba.level.power-positive` and `baba.level.power-negated`: the conditions are tested not for the level, but
 * as if for an empty on the tile of whoever asks.
 */
function levelGivesPower(test: Test, rule: Rule): boolean {
  return meets(test.world, rule, test.subject.tile.empty, test.inquiry(1));
}
