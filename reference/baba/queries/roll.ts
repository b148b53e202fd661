import { isGroup } from "../board/names.ts";
import type { Inquiry } from "../table/rule.ts";
import type { Member } from "../table/table.ts";
import { isKnown } from "../world/nouns.ts";
import type { World } from "../world/world.ts";
import { someObjectMeets } from "./survey.ts";

const MOST_ROUNDS = 10;

/** The nouns that a group stands for as an argument, with repeats. */
export function rollOf(world: World, group: string, inquiry: Inquiry = freshInquiry()): string[] {
  const members = world.table.members.get(group) ?? [];
  world.budget.spend(members.length);
  const plainRoll = members
    .filter((member) => !isSelfReferring(member) && isPresent(world, member, inquiry))
    .map(({ noun }) => noun);
  const selfReferring = members.filter(isSelfReferring);
  return selfReferring.length === 0 ? plainRoll : settle(world, plainRoll, selfReferring, inquiry);
}

/** Calls the roll of every group, only so that a loop is found even if nothing uses the group. */
export function callRolls(world: World): void {
  for (const group of world.table.members.keys()) if (isKnown(world, group)) rollOf(world, group);
}

function freshInquiry(): Inquiry {
  return { visited: new Set(), depth: 0, workingRoll: undefined, asker: undefined };
}

export function isSelfReferring({ conditions }: Member): boolean {
  return conditions.some(({ args }) => args.some(({ word }) => isGroup(word)));
}

/**
 * Quirk `baba.group.one-stands-for-all`: one object that meets the conditions puts its whole noun on the roll.
 * Quirk `baba.group.conditional-empty`: EMPTY has no objects, so with conditions it is never there.
 */
function isPresent(world: World, member: Member, inquiry: Inquiry): boolean {
  return member.conditions.length === 0 || someObjectMeets(world, member.noun, member, inquiry);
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
  let found: Member[] = [];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const before = found;
    const workingRoll = [...plainRoll, ...before.map(({ noun }) => noun)];
    found = selfReferring.filter((member) => isPresent(world, member, { ...inquiry, workingRoll }));
    if (found.length === before.length && found.every((member, index) => member === before[index])) {
      return [...plainRoll, ...workingRoll];
    }
  }
  world.state.doom = "infinite-loop";
  return [];
}
