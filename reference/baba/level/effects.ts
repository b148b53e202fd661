import { isIcon, isText } from "../board/things.ts";
import { meets } from "../queries/meets.ts";
import { askOfLevelRule } from "../queries/needless.ts";
import { holders, is, isSafe } from "../queries/query.ts";
import { isStuck } from "../queries/stuck.ts";
import { isPlain, type Rule } from "../table/rule.ts";
import { isProperty } from "../vocabulary.ts";
import type { Events } from "../world/events.ts";
import { doom, leave } from "../world/outcome.ts";
import type { World } from "../world/world.ts";
import { drift } from "./drifting.ts";
import { eatFromLevel, eatLevel } from "./eating.ts";
import { affectEmpties } from "./empties.ts";
import { meetThings } from "./meetings.ts";
import { reportLevelProperty, reportLevelRules } from "./reports.ts";
import type { Course, LevelStage } from "./stage.ts";

const TOO_MANY_OBJECTS = 2000;

/** The end-of-turn effects of the empties and of the whole level. */
export function applyLevelEffects(world: World): void {
  if (world.state.doom) {
    world.events?.applied("baba.level.rule-order", world.level, world.table.namingLevel.length > 1);
    return;
  }
  const { level } = world;
  const stage: LevelStage = {
    world,
    safe: isSafe(world, level),
    asleep: is(world, level, "sleep"),
    held: isStuck(world, level, level.facing),
    scatterings: 0,
  };
  if (affectEmpties(stage) === "stop") {
    world.events?.applied("baba.level.rule-order", level, world.table.namingLevel.length > 1);
    return;
  }
  if (applyLevelRules(stage) === "stop") return;
  checkAllDone(world);
  if (world.board.size >= TOO_MANY_OBJECTS) doom(world, "too-complex", "baba.limit.objects");
}

/** Quirk `baba.level.win-or-destroy-order`: the first rule that wins or destroys the level stops the rest. */
function applyLevelRules(stage: LevelStage): Course {
  const { world } = stage;
  if (world.events) reportLevelRules(world, world.events);
  for (const rule of world.table.namingLevel) {
    // Every table has the base rule LEVEL IS STOP, which does nothing here.
    if (rule.words.length === 0) continue;
    askOfLevelRule(world, rule);
    const course = applyLevelRule(stage, rule);
    if (course === "go on") continue;
    if (world.events) reportStop(stage, world.events, rule);
    return course;
  }
  return "go on";
}

function applyLevelRule(stage: LevelStage, rule: Rule): Course {
  const { world } = stage;
  const { subject, verb, target } = rule;
  if (subject.not || target.not) return "go on";
  if (subject.word !== "level") return verb === "eat" ? eatLevel(stage, rule) : "go on";
  if ((verb !== "is" && verb !== "eat") || !meets(world, rule, world.level)) return "go on";
  if (verb === "eat") return eatFromLevel(stage, target.word);
  if (target.word === "empty") doom(world, "destroyed", "baba.level.vanish", world.level, "empty");
  if (!isProperty(target.word)) return "go on";
  if (world.events) reportLevelProperty(world, world.events, target.word);
  drift(stage, target.word);
  return meetThings(stage, target.word);
}

/**
 * ALL IS DONE, whatever its conditions, with as many DONE as there are objects apart from text and icons.
 * Quirk `baba.level.done-miscounted`: the holders are only counted, so a repeat can stand in for another object.
 */
function checkAllDone(world: World): void {
  if (world.table.withFor("done", "all").length === 0) return;
  const { board, state } = world;
  const done = holders(world, "done");
  world.events?.applied("baba.level.all-done", done);
  if (done.every(isIcon) || done.length < board.size - board.count("text") - board.count("level")) return;
  world.events?.open("baba.level.all-done", "leaving-at-once", state.exit !== undefined);
  if (state.exit) return;
  world.events?.quirk("baba.level.done-miscounted", done, () => {
    const holding = new Set(done);
    return board.units.some((unit) => !isText(unit) && !isIcon(unit) && !holding.has(unit));
  });
  world.events?.emit("baba.level.all-done", "ended", done, { word: "done" });
  leave(world, "all-done");
}

/** Tries the rules that a stop has cut off, to see whether one of them would have decided otherwise. */
function reportStop(stage: LevelStage, events: Events, last: Rule): void {
  const { world, safe } = stage;
  const { state, table, ruleset } = world;
  // On a level that is not SAFE, these only ever doom it or end it, so a rule with one can be tried out.
  const decisive = ["you", "you2", "win", "end", "bonus", "melt", "open", "shut", "weak", "sink", "boom", "empty"];
  const wouldCollect = ruleset.has["baba.level.collects-bonus"] && table.uses("bonus");
  const canBeTried = ({ subject, verb, target }: Rule): boolean =>
    verb === "is"
      ? decisive.includes(target.word) && !safe && !(wouldCollect && target.word.startsWith("you"))
      : !isPlain(subject, "level");
  const skipped = table.namingLevel.slice(table.namingLevel.indexOf(last) + 1);
  events.applied("baba.level.rule-order", last);
  events.applied("baba.level.all-done", last, table.withFor("done", "all").length > 0);
  events.quirk("baba.level.win-or-destroy-order", last, () => {
    const wasDoomed = state.doom !== undefined;
    Object.assign(state, { doom: undefined, exit: undefined });
    for (const rule of skipped.filter(canBeTried)) applyLevelRule(stage, rule);
    return (wasDoomed ? state.exit : state.doom) !== undefined;
  });
}
