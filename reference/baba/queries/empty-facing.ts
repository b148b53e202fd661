import { type Direction, directionNamed, NONE } from "../board/direction.ts";
import type { Empty, Subject, Thing } from "../board/things.ts";
import { type Inquiry, type Rule, UNASKED } from "../table/rule.ts";
import { randomDirection } from "../world/chance.ts";
import type { Events } from "../world/events.ts";
import { isKnown } from "../world/nouns.ts";
import type { World } from "../world/world.ts";
import { meets } from "./meets.ts";
import { nearest, toward } from "./nearest.ts";
import { is, rulesAbout } from "./query.ts";
import { kindsMeantBy } from "./roll.ts";

const ORIENTING: Inquiry = { ...UNASKED, orients: true };

/** A condition that asks may hand on its visited rules, which the direction rules of an empty are then tested with. */
export function facingOf(world: World, subject: Subject, inquiry?: Inquiry): Direction {
  if (subject.sort === "object") return subject.facing;
  if (subject.sort !== "empty") return NONE;
  const facing = facingOfEmpty(world, subject, inquiry);
  if (world.events) reportFollowing(world, world.events, subject);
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
function facingOfEmpty(world: World, empty: Empty, inquiry: Inquiry | undefined): Direction {
  const rules = rulesAbout(world, "empty");
  const forDirections = inquiry ? { ...inquiry, orients: true } : ORIENTING;
  const acts = (rule: Rule, caller: Inquiry): boolean =>
    meets(world, rule, empty, caller) && !is(world, empty, "sleep");
  let facing = NONE;
  let followed: Direction | undefined;
  for (const rule of rules) {
    if (rule.target.not) continue;
    const stated = directionNamed(rule.target.word);
    if (stated && rule.verb === "is" && acts(rule, forDirections)) {
      if (world.events) reportStated(world.events, empty, stated, followed);
      facing = stated;
    }
    if (rule.verb === "follow" && !followed && acts(rule, ORIENTING)) {
      followed = towardNearest(world, empty, rule.target.word);
      world.events?.applied("baba.empty.follow", empty, followed !== undefined);
      world.events?.applied("baba.word.follow", empty, followed !== undefined);
      facing = followed ?? facing;
    }
  }
  return facing;
}

/** Quirks `baba.empty.follow-empty` and `baba.empty.follow-level`: an empty finds neither. */
function towardNearest(world: World, { tile }: Empty, noun: string): Direction | undefined {
  if (noun === "level") return undefined;
  // Quirk `baba.parse.spelled-text-unknown`: no other noun can be in a rule and not be known.
  if (noun === "text" && !isKnown(world, noun)) {
    world.events?.quirk("baba.parse.spelled-text-unknown", tile.empty);
    return undefined;
  }
  const kinds = kindsMeantBy(world, noun);
  const kind = kinds.find((member) => world.board.count(member) > 0);
  const target = kind === undefined ? undefined : nearest(world, tile, kind, () => true).at(-1);
  return target && toward(tile, target.tile);
}

function reportStated(events: Events, empty: Empty, stated: Direction, followed: Direction | undefined): void {
  events.applied("baba.empty.direction", empty);
  if (stated.name !== "none") events.applied(`baba.word.${stated.name}`, empty);
  events.quirk("baba.empty.follow-once", empty, followed !== undefined && followed !== stated);
}

function reportFollowing(world: World, events: Events, empty: Empty): void {
  const rules = world.table.withFor("follow", "empty");
  if (rules.length === 0) return;
  const nouns = (): string[] =>
    rules.filter((rule) => meets(world, rule, empty, ORIENTING)).map(({ target }) => target.word);
  events.quirk("baba.empty.follow-empty", empty, () => nouns().includes("empty"));
  events.quirk("baba.empty.follow-level", empty, () => nouns().includes("level") && world.board.count("level") > 0);
  events.quirk("baba.empty.follow-once", empty, () => {
    const directions = nouns().flatMap((noun) => towardNearest(world, empty, noun) ?? []);
    return directions[0] !== directions.at(-1);
  });
}
