import { isIcon } from "../board/things.ts";
import { meets } from "../queries/meets.ts";
import { holders, is, isSafe, isStuck } from "../queries/query.ts";
import type { Rule } from "../table/rule.ts";
import { isProperty } from "../vocabulary.ts";
import { leave } from "../world/outcome.ts";
import type { World } from "../world/world.ts";
import { drift } from "./drifting.ts";
import { eatFromLevel, eatLevel } from "./eating.ts";
import { affectEmpties } from "./empties.ts";
import { meetThings } from "./meetings.ts";
import type { Course, LevelStage } from "./stage.ts";

const TOO_MANY_OBJECTS = 2000;

/** The end-of-turn effects of the empties and of the whole level. */
export function applyLevelEffects(world: World): void {
  if (world.state.doom) return;
  const { level } = world;
  const stage: LevelStage = {
    world,
    safe: isSafe(world, level),
    asleep: is(world, level, "sleep"),
    held: isStuck(world, level, level.facing),
    scatterings: 0,
  };
  if (affectEmpties(stage) === "stop" || applyLevelRules(stage) === "stop") return;
  if (isAllDone(world)) leave(world, "all-done");
  if (world.board.size >= TOO_MANY_OBJECTS) world.state.doom = "too-complex";
}

/** Quirk `baba.level.win-or-destroy-order`: the first rule that wins or destroys the level stops the rest. */
function applyLevelRules(stage: LevelStage): Course {
  for (const rule of stage.world.table.namingLevel) {
    const course = applyLevelRule(stage, rule);
    if (course === "go on") continue;
    stage.world.observer?.levelRulesStopped(stage, rule);
    return course;
  }
  return "go on";
}

export function applyLevelRule(stage: LevelStage, rule: Rule): Course {
  const { world } = stage;
  const { subject, verb, target } = rule;
  if (subject.not || target.not) return "go on";
  if (subject.word !== "level") return verb === "eat" ? eatLevel(stage, rule) : "go on";
  if (!meets(world, rule, world.level)) return "go on";
  if (verb === "eat") return eatFromLevel(stage, target.word);
  if (verb !== "is") return "go on";
  if (target.word === "empty") return meetThings(stage, target.word);
  if (!isProperty(target.word)) return "go on";
  drift(stage, target.word);
  return meetThings(stage, target.word);
}

/** ALL IS DONE, whatever its conditions, with as many DONE as there are objects apart from text and icons. */
function isAllDone(world: World): boolean {
  if (world.table.withFor("done", "all").length === 0) return false;
  const { board } = world;
  const done = holders(world, "done");
  return !done.every(isIcon) && done.length >= board.size - board.count("text") - board.count("level");
}
