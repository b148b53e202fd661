import type { Subject } from "../board/things.ts";
import { meets } from "../queries/meets.ts";
import { emptiesUnder, rulesWith } from "../queries/query.ts";
import { someEmptyMeets, someObjectMeets } from "../queries/survey.ts";
import { CHANNELS, type Channel, type Condition, type Rule } from "../table/rule.ts";
import { Visits } from "../table/visits.ts";
import type { Events } from "../world/events.ts";
import { NO_POWER_MEMORY, type PowerAnswer } from "../world/scratch.ts";
import type { World } from "../world/world.ts";
import { Test } from "./test.ts";

/** Whether the channel of a POWERED word has power. */
export function powered(test: Test, word: keyof typeof CHANNELS, { closings }: Condition): boolean {
  const { world } = test;
  const channel = CHANNELS[word];
  // Quirk `baba.cond.garbled-powered`: a spare closing mark becomes part of the channel's name.
  const isMisnamed = closings > 1;
  world.events?.quirk("baba.cond.garbled-powered", test.subject, isMisnamed);
  const found = !isMisnamed && (world.ruleset.has["baba.cond.power-memory"] ? recall : seekPower)(test, channel);
  test.takeCallersVisits();
  return found;
}

/** Quirk `baba.cond.power-memory`: the first answer that an outermost test gets is everybody's until the next reading. */
function recall(test: Test, channel: Channel): boolean {
  const { scratch, events } = test.world;
  const remembered = scratch.power[channel];
  if (remembered) {
    if (events) reportRecalled(test, events, channel, remembered);
    return remembered.found;
  }
  const found = seekPower(test, channel);
  events?.open("baba.cond.power-memory", "power-between-turns", scratch.power.leftOver?.[channel]?.found === !found);
  // The test of an EMPTY IS POWER rule may have stored an answer on the way, and that one stays.
  if (test.isOutermost) scratch.power = { [channel]: { found, askedBy: scratch.needlessTest }, ...scratch.power };
  return found;
}

/** An answer from memory is a quirk only if it is out of date, and if somebody needs it. */
function reportRecalled(test: Test, events: Events, channel: Channel, { found, askedBy }: PowerAnswer): void {
  const { world, rule, subject } = test;
  if (world.scratch.needlessTest) return;
  let isOutdated = false;
  events.quirk("baba.cond.power-memory", subject, () => {
    world.scratch.power = NO_POWER_MEMORY;
    isOutdated = found !== seekPower(new Test(world, rule, subject, undefined), channel);
    return isOutdated;
  });
  if (askedBy) events.quirk(askedBy, subject, isOutdated);
}

function seekPower(test: Test, channel: Channel): boolean {
  const { world } = test;
  const source = rulesWith(world, channel).find(
    (rule) => !rule.subject.not && !test.visited.has(rule) && givesPower(test, rule),
  );
  if (source) world.events?.applied(`baba.word.${channel}`, source);
  return source !== undefined;
}

function givesPower(test: Test, rule: Rule): boolean {
  const kind = rule.subject.word;
  if (kind === "empty") return emptyGivesPower(test.world, rule);
  if (kind === "level") return levelGivesPower(test, rule);
  test.visited.add(rule);
  return someObjectMeets(test.world, kind, rule, test.inquiry(1));
}

/** This test starts with no visited rules, so the game can come back to it without end. Here it then gives no power. */
function emptyGivesPower(world: World, rule: Rule): boolean {
  world.events?.applied("baba.empty.power", rule);
  const { seekingPower } = world.scratch;
  if (seekingPower.includes(rule)) {
    world.events?.open("baba.empty.power", "powered-empty-recursion");
    return false;
  }
  world.scratch.seekingPower = [...seekingPower, rule];
  const found = someEmptyMeets(world, rule);
  world.scratch.seekingPower = seekingPower;
  if (world.events && found && rule.conditions.length === 0) reportBrokenSource(world, world.events, rule);
  return found;
}

function reportBrokenSource(world: World, events: Events, rule: Rule): void {
  events.quirk(
    "baba.empty.broken-unconditional",
    rule,
    world.table.uses("broken") && (() => emptiesUnder(world, rule).length === 0),
  );
}

/**
 * Quirks `baba.level.power-positive` and `baba.level.power-negated`: in 448 the conditions are tested not for the level,
 * but as if for an empty on the tile of whoever asks. That does IDLE no harm (`baba.level.power-idle`).
 */
function levelGivesPower(test: Test, rule: Rule): boolean {
  const { world, subject } = test;
  if (world.events) reportLevelPower(test, world.events, rule);
  const source = world.ruleset.has["baba.level.power-conditions"] ? world.level : subject.tile.empty;
  return meets(world, rule, source, test.inquiry(1));
}

function reportLevelPower(test: Test, events: Events, rule: Rule): void {
  const { world, subject } = test;
  events.applied("baba.level.power", rule);
  events.quirk(
    "baba.level.power-idle",
    rule,
    rule.conditions.some(({ word }) => word === "idle"),
  );
  const first = rule.conditions.find(({ word }) => word !== "idle" && word !== "never");
  if (!first) return;
  if (world.ruleset.has["baba.level.power-conditions"]) {
    events.applied("baba.level.power-conditions", rule);
    return;
  }
  events.quirk(first.not ? "baba.level.power-negated" : "baba.level.power-positive", rule, () => {
    const holds = (source: Subject): boolean =>
      meets(world, rule, source, { ...test.inquiry(1), visited: new Visits(test.visited) });
    const asWritten = [world.level, ...world.board.ofKind("level")].some(holds);
    return [subject.tile, ...world.board.tiles()].some(({ empty }) => holds(empty) !== asWritten);
  });
}
