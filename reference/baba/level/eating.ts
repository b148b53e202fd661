import { isIcon } from "../board/things.ts";
import { emptiesDespiteBroken, isOnLevelLayer, unitsUnder } from "../queries/query.ts";
import { kindsMeantBy } from "../queries/roll.ts";
import type { Rule } from "../table/rule.ts";
import { reportEaters } from "./reports.ts";
import { type Course, destroyByLevel, destroyUnlessSafe, doomAndStop, type LevelStage } from "./stage.ts";

/** LEVEL EAT X. Quirk `baba.level.eat-float`: layers are ignored. */
export function eatFromLevel({ world, safe }: LevelStage, noun: string): Course {
  const { board } = world;
  if (noun === "empty") {
    for (const empty of board.empties()) destroyByLevel(world, empty, "baba.level.eats", "eat");
    return "go on";
  }
  const kinds = kindsMeantBy(world, noun);
  const victims = kinds.flatMap((kind) => board.ofKind(kind));
  world.events?.applied(kinds.includes("level") ? "baba.level.eats-level" : "baba.level.eats", victims);
  if (!safe && victims.some(isIcon)) return doomAndStop(world, "baba.level.eats-level", "eat");
  world.events?.quirk("baba.level.eat-float", victims, () => victims.some((unit) => !isOnLevelLayer(world, unit)));
  destroyUnlessSafe(world, victims, "baba.level.eats", "eat");
  return "go on";
}

/** X EAT LEVEL. Quirk `baba.level.eaten-float`: layers are ignored. */
export function eatLevel({ world, safe }: LevelStage, rule: Rule): Course {
  const kind = rule.subject.word;
  world.events?.applied("baba.level.eaten", rule);
  if (safe || (kind === "text" && !world.ruleset.has["baba.level.text-eats"])) return "go on";
  const eaters = kind === "empty" ? emptiesDespiteBroken(world, rule) : unitsUnder(world, rule);
  if (eaters.length === 0) return "go on";
  if (world.events) reportEaters(world, world.events, rule, eaters);
  return doomAndStop(world, kind === "text" ? "baba.level.text-eats" : "baba.level.eaten", "eat", eaters);
}
