import { destroyInTurn } from "../changes/destroy.ts";
import { rollOf } from "../conditions/roll.ts";
import { emptiesUnder, unitsUnder } from "../rules/query.ts";
import type { Rule } from "../rules/rule.ts";
import { isGroup } from "../world/names.ts";
import { destroyUnlessSafe } from "./meetings.ts";
import { doomAndStop, type LevelStage, type Verdict } from "./stage.ts";

/** LEVEL EAT X. Quirk `baba.level.eat-float`: layers are ignored. */
export function eatFromLevel({ world, safe }: LevelStage, noun: string): Verdict {
  const { board } = world;
  if (noun === "empty") {
    world.budget.spend(board.width * board.height);
    destroyInTurn(world, board.empties());
    return "go on";
  }
  const kinds = isGroup(noun) ? rollOf(world, noun) : [noun];
  if (!safe && kinds.includes("level") && board.ofKind("level").size > 0) return doomAndStop(world);
  const victims = kinds.flatMap((kind) => [...board.ofKind(kind)]);
  world.observer.levelEating(victims);
  destroyUnlessSafe(world, victims);
  return "go on";
}

/** X EAT LEVEL, which text cannot do. Quirk `baba.level.eaten-float`: layers are ignored. */
export function eatLevel({ world, safe }: LevelStage, rule: Rule): Verdict {
  const kind = rule.subject.word;
  if (safe || kind === "text") return "go on";
  const eaters = kind === "empty" ? emptiesUnder(world, rule) : unitsUnder(world, rule);
  world.observer.levelEaten(eaters);
  return eaters.length > 0 ? doomAndStop(world) : "go on";
}
