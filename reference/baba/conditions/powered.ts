import { meets } from "../queries/meets.ts";
import { rulesWith } from "../queries/query.ts";
import { someEmptyMeets, someObjectMeets } from "../queries/survey.ts";
import type { Channel, Rule } from "../table/rule.ts";
import type { World } from "../world/world.ts";
import type { Test } from "./test.ts";

export function powered(test: Test, channel: Channel): boolean {
  const found = test.world.ruleset.has["baba.cond.power-memory"] ? recall(test, channel) : seekPower(test, channel);
  test.forgetVisits();
  return found;
}

/** Quirk `baba.cond.power-memory`: the first answer that an outermost test gets is everybody's until the next reading. */
function recall(test: Test, channel: Channel): boolean {
  const { scratch } = test.world;
  const remembered = scratch.power[channel];
  if (remembered) return remembered.found;
  const found = seekPower(test, channel);
  // The test of an EMPTY IS POWER rule may have stored an answer on the way, and that one stays.
  if (test.isOutermost) scratch.power = { [channel]: { found, askedBy: scratch.needlessTest }, ...scratch.power };
  return found;
}

function seekPower(test: Test, channel: Channel): boolean {
  const rules = rulesWith(test.world, channel);
  return rules.some((rule) => !rule.subject.not && !test.visited.has(rule) && givesPower(test, rule));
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
