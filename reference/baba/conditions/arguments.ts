import { isGroup, namesObjects } from "../board/names.ts";
import { rollOf } from "../queries/roll.ts";
import { type Condition, plain, type Term } from "../table/rule.ts";
import { knownNouns } from "../world/nouns.ts";
import { reportRoll } from "./reports.ts";
import type { Test } from "./test.ts";

/** A noun of which no object exists. */
const NO_SUCH_NOUN = plain("");

/** An infix's arguments in the order in which they are served: the plain ones backward, then the negated ones. */
export function argumentsOf(test: Test, { args }: Condition): readonly Term[] {
  const ordered =
    args.length === 1 ? args : [...args.filter(({ not }) => !not).reverse(), ...args.filter(({ not }) => not)];
  return args.some(({ word }) => isGroup(word)) ? withGroupsSpeltOut(test, ordered) : ordered;
}

/**
 * Replaces each group by its nouns.
 * Quirk `baba.group.argument-list`: the game edits the list while it walks it, which is sound for a lone group and
 * little else. It may meet a group twice, delete the wrong entry, or leave a group word behind.
 */
function withGroupsSpeltOut(test: Test, args: readonly Term[]): Term[] {
  test.world.events?.quirk("baba.group.argument-list", test.subject, args.length > 1);
  let list = [...args];
  const groupPositions: number[] = [];
  let putInFront = 0;
  for (let position = 0; position < args.length; position++) {
    const entry = list[position] as Term;
    const nouns = nounsFor(test, entry).map(plain);
    test.world.budget.spend(list.length + nouns.length);
    if (isGroup(entry.word)) groupPositions.push(position);
    if (nouns.length === 0) {
      list.push(NO_SUCH_NOUN);
      break;
    }
    if (isGroup(entry.word) && entry.not) {
      list = [...list, ...nouns];
    } else {
      list = [...nouns.reverse(), ...list];
      putInFront += nouns.length;
    }
  }
  for (const [deleted, position] of groupPositions.entries()) list.splice(position + putInFront - deleted, 1);
  return list;
}

function nounsFor(test: Test, arg: Term): readonly string[] {
  const { word, not } = arg;
  const workingRoll = test.caller?.workingRoll;
  if (!isGroup(word)) return workingRoll ?? [];
  const roll = workingRoll ?? rollOf(test.world, word, test.inquiry(1));
  if (test.world.events && !workingRoll) reportRoll(test, test.world.events, arg, roll);
  return not ? nounsOffRoll(test, roll) : roll;
}

/** Quirk `baba.group.level-near-not-group`: LEVEL is among them as soon as its text is in the level. */
function nounsOffRoll({ world }: Test, roll: readonly string[]): string[] {
  const onRoll = new Set(roll);
  return knownNouns(world, (noun) => namesObjects(noun) && !onRoll.has(noun));
}
