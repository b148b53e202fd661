import { meets } from "../conditions/list.ts";
import { holders, is, isSafe, isStuck } from "../rules/query.ts";
import type { Rule } from "../rules/rule.ts";
import { isIcon } from "../world/things.ts";
import type { World } from "../world/world.ts";
import { drift } from "./drifting.ts";
import { eatFromLevel, eatLevel } from "./eating.ts";
import { affectEmpties } from "./empties.ts";
import { meetThings } from "./meetings.ts";
import type { LevelStage, Verdict } from "./stage.ts";

const TOO_MANY_OBJECTS = 2000;

/** The end-of-turn effects of the empties and of the whole level. */
export function applyLevelEffects(world: World): void {
  if (world.doom) return;
  const { level } = world;
  const stage: LevelStage = {
    world,
    safe: isSafe(world, level),
    asleep: is(world, level, "sleep"),
    held: isStuck(world, level, level.facing),
    scatterings: 0,
  };
  if (affectEmpties(stage) === "stop" || applyLevelRules(stage) === "stop") return;
  if (isAllDone(world)) world.exits.add("all-done");
  if (world.board.units.size >= TOO_MANY_OBJECTS) world.doom = "too-complex";
}

/** Quirk `baba.level.win-or-destroy-order`: the first rule that wins or destroys the level stops the rest. */
function applyLevelRules(stage: LevelStage): Verdict {
  for (const rule of stage.world.table.namingLevel) {
    const verdict = applyLevelRule(stage, rule);
    if (verdict === "go on") continue;
    stage.world.observer.levelRulesStopped(stage, rule);
    return verdict;
  }
  return "go on";
}

export function applyLevelRule(stage: LevelStage, rule: Rule): Verdict {
  const { world } = stage;
  const { subject, verb, target } = rule;
  if (subject.not || target.not) return "go on";
  if (subject.word !== "level") return verb === "eat" ? eatLevel(stage, rule) : "go on";
  if (!meets(world, rule, world.level)) return "go on";
  if (verb === "eat") return eatFromLevel(stage, target.word);
  if (verb !== "is") return "go on";
  drift(stage, target.word);
  return meetThings(stage, target.word);
}

/** ALL IS DONE, whatever its conditions, with as many DONE as there are objects apart from text and icons. */
function isAllDone(world: World): boolean {
  if (world.table.withFor("done", "all").length === 0) return false;
  const { board } = world;
  const done = holders(world, "done");
  return (
    !done.every(isIcon) && done.length >= board.units.size - board.ofKind("text").size - board.ofKind("level").size
  );
}
