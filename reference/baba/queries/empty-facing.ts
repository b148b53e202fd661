import { type Direction, directionNamed, NONE } from "../board/direction.ts";
import { isGroup } from "../board/names.ts";
import type { Empty, Subject, Thing } from "../board/things.ts";
import type { Rule } from "../table/rule.ts";
import { randomDirection } from "../world/chance.ts";
import type { World } from "../world/world.ts";
import { meets } from "./meets.ts";
import { nearest, toward } from "./nearest.ts";
import { is, rulesAbout } from "./query.ts";
import { rollOf } from "./roll.ts";

export function facingOf(world: World, subject: Subject): Direction {
  if (subject.sort === "object") return subject.facing;
  if (subject.sort !== "empty") return NONE;
  world.scratch.pending.add("facing");
  const facing = facingOfEmpty(world, subject);
  world.observer?.orientedEmpty(subject);
  world.scratch.pending.delete("facing");
  return facing;
}

/** For whatever needs a real direction. */
export function facingOrRandom(world: World, thing: Thing): Direction {
  const facing = facingOf(world, thing);
  return facing === NONE ? randomDirection(world, "baba.facing.five", thing) : facing;
}

/**
 * An empty has no facing of its own, so its rules are gone through each time.
 * Quirk `baba.empty.follow-once`: the first FOLLOW that finds something counts, but the last direction property.
 */
function facingOfEmpty(world: World, empty: Empty): Direction {
  const rules = rulesAbout(world, "empty");
  const acts = (rule: Rule): boolean => meets(world, rule, empty) && !is(world, empty, "sleep");
  let facing = NONE;
  let followed: Direction | undefined;
  for (const rule of rules) {
    if (rule.target.not) continue;
    const stated = directionNamed(rule.target.word);
    if (stated && acts(rule)) facing = stated;
    if (rule.verb === "follow" && !followed && acts(rule)) {
      followed = towardNearest(world, empty, rule.target.word);
      facing = followed ?? facing;
    }
  }
  return facing;
}

/** Quirks `baba.empty.follow-empty` and `baba.empty.follow-level`: an empty finds neither. */
export function towardNearest(world: World, { tile }: Empty, noun: string): Direction | undefined {
  if (noun === "level") return undefined;
  const kinds = isGroup(noun) ? rollOf(world, noun) : [noun];
  const kind = kinds.find((member) => world.board.count(member) > 0);
  const target = kind === undefined ? undefined : nearest(world, tile, kind, () => true).at(-1);
  return target && toward(tile, target.tile);
}
