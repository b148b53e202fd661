import { isGroup } from "../board/names.ts";
import { destroyInTurn } from "../changes/destroy.ts";
import { emptiesUnder, unitsUnder } from "../queries/query.ts";
import { rollOf } from "../queries/roll.ts";
import type { Rule } from "../table/rule.ts";
import { destroyUnlessSafe } from "./meetings.ts";
import { type Course, doomAndStop, type LevelStage } from "./stage.ts";

/** LEVEL EAT X. Quirk `baba.level.eat-float`: layers are ignored. */
export function eatFromLevel({ world, safe }: LevelStage, noun: string): Course {
  const { board } = world;
  if (noun === "empty") {
    destroyInTurn(world, board.empties());
    return "go on";
  }
  const kinds = isGroup(noun) ? rollOf(world, noun) : [noun];
  if (!safe && kinds.includes("level") && board.count("level") > 0) return doomAndStop(world);
  const victims = kinds.flatMap((kind) => board.ofKind(kind));
  world.observer?.levelEating(victims);
  destroyUnlessSafe(world, victims);
  return "go on";
}

/** X EAT LEVEL, which text cannot do. Quirk `baba.level.eaten-float`: layers are ignored. */
export function eatLevel({ world, safe }: LevelStage, rule: Rule): Course {
  const kind = rule.subject.word;
  if (safe || kind === "text") return "go on";
  const eaters = kind === "empty" ? emptiesUnder(world, rule) : unitsUnder(world, rule);
  world.observer?.levelEaten(eaters);
  return eaters.length > 0 ? doomAndStop(world) : "go on";
}
