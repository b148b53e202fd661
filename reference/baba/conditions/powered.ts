import { meets } from "../queries/meets.ts";
import { rulesWith } from "../queries/query.ts";
import { someEmptyMeets, someObjectMeets } from "../queries/survey.ts";
import type { Rule } from "../table/rule.ts";
import type { World } from "../world/world.ts";
import type { Test } from "./test.ts";

export function powered(test: Test, power: "power" | "power2" | "power3"): boolean {
  const rules = rulesWith(test.world, power);
  const found = rules.some((rule) => !rule.subject.not && !test.visited.has(rule) && givesPower(test, rule));
  test.forgetVisits();
  return found;
}

function givesPower(test: Test, rule: Rule): boolean {
  test.world.observer?.triedPower(test, rule);
  const kind = rule.subject.word;
  if (kind === "empty") return emptyGivesPower(test.world, rule);
  if (kind === "level") return levelGivesPower(test, rule);
  test.visited.add(rule);
  return someObjectMeets(test.world, kind, rule, test.inquiry(1));
}

/** This test starts with no visited rules, so the game can come back to it without end. Here it then gives no power. */
function emptyGivesPower(world: World, rule: Rule): boolean {
  if (!world.scratch.pending.add(rule)) return false;
  const found = someEmptyMeets(world, rule);
  world.scratch.pending.delete(rule);
  return found;
}

/**
 * Quirks `baba.level.power-positive` and `baba.level.power-negated`: the conditions are tested not for the level, but
 * as if for an empty on the tile of whoever asks.
 */
function levelGivesPower(test: Test, rule: Rule): boolean {
  return meets(test.world, rule, test.subject.tile.empty, test.inquiry(1));
}
