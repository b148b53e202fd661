import { isGroup } from "../board/names.ts";
import { type Inquiry, UNASKED } from "../table/rule.ts";
import type { Member } from "../table/table.ts";
import type { Events } from "../world/events.ts";
import { isKnown } from "../world/nouns.ts";
import { doom } from "../world/outcome.ts";
import type { World } from "../world/world.ts";
import { someObjectMeets } from "./survey.ts";

const MOST_ROUNDS = 10;

/** The nouns that a group stands for as an argument, with repeats. */
export function rollOf(world: World, group: string, inquiry = UNASKED): string[] {
  const members = world.table.membersOf(group);
  world.budget.spend(members.length);
  const plainRoll = members
    .filter((member) => !goesInRounds(member) && isPresent(world, member, inquiry))
    .map(({ noun }) => noun);
  const selfReferring = members.filter(goesInRounds);
  return selfReferring.length === 0 ? plainRoll : settle(world, plainRoll, selfReferring, inquiry);
}

/** The kinds that a noun stands for: itself, or the roll of a group. */
export function kindsMeantBy(world: World, noun: string): string[] {
  return isGroup(noun) ? rollOf(world, noun) : [noun];
}

/** Calls the roll of every group, only so that a loop is found even if nothing uses the group. */
export function callRolls(world: World): void {
  for (const group of world.table.members.keys()) if (isKnown(world, group)) rollOf(world, group);
}

/** Whether a member is left off the plain roll, and tried against the working roll. */
export function goesInRounds({ selfReferring, conditions }: Member): boolean {
  return selfReferring && conditions.length > 0;
}

/**
 * Quirk `baba.group.one-stands-for-all`: one object that meets the conditions puts its whole noun on the roll.
 * Quirk `baba.group.conditional-empty`: EMPTY has no objects, so with conditions it is never there.
 */
function isPresent(world: World, member: Member, inquiry: Inquiry): boolean {
  if (member.conditions.length === 0) return true;
  if (world.events) reportRecursion(world.events, member, inquiry);
  return someObjectMeets(world, member.noun, member, inquiry);
}

/** A member that is not marked as self-referring, and yet is tested from within its own test. */
function reportRecursion(events: Events, member: Member, { asker }: Inquiry): void {
  events.quirk("baba.group.pooled-condition-loops", undefined, !member.selfReferring && asker?.rule === member);
}

/**
 * Tries the members whose conditions name a group against a working roll, until a round changes nothing.
 * Quirk `baba.group.chained-conditions`: the working roll stands in for every group, not only this one.
 * Quirk `baba.group.self-reference-doubles`: the result has the plain roll twice.
 */
function settle(
  world: World,
  plainRoll: readonly string[],
  selfReferring: readonly Member[],
  inquiry: Inquiry,
): string[] {
  world.events?.applied(
    "baba.loop.near-group",
    undefined,
    selfReferring.some(({ conditions }) => conditions.some(({ word }) => word === "near")),
  );
  let found: Member[] = [];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const before = found;
    const workingRoll = [...plainRoll, ...before.map(({ noun }) => noun)];
    found = selfReferring.filter((member) => isPresent(world, member, { ...inquiry, workingRoll }));
    if (found.length === before.length && found.every((member, index) => member === before[index])) {
      world.events?.applied("baba.loop.group", undefined, round > 1);
      return [...plainRoll, ...workingRoll];
    }
  }
  doom(world, "infinite-loop", "baba.loop.group");
  return [];
}
