import { getOrAdd } from "../board/collections.ts";
import { isGroup } from "../board/names.ts";
import type { Condition, Conditional, ConditionWord, Inquiry, Rule } from "../table/rule.ts";
import type { World } from "../world/world.ts";
import { meets } from "./meets.ts";
import { emptiesUnder } from "./query.ts";

// Whether anything at all meets some conditions. POWERED and the groups ask this on behalf of one object after another,
// which would take time with the square of their number, so an answer is kept for as long as the board stays the same.

/** The conditions whose answer rests on other rules or on dice, and not only on the board. */
const CONSULTING: readonly ConditionWord[] = [
  "feeling",
  "powered",
  "powered2",
  "powered3",
  "seeing",
  "facedby",
  "often",
  "seldom",
];

export function someObjectMeets(world: World, kind: string, rule: Conditional, inquiry: Inquiry): boolean {
  return remembered(world, rule, () => world.board.ofKind(kind).some((unit) => meets(world, rule, unit, inquiry)));
}

export function someEmptyMeets(world: World, rule: Rule): boolean {
  const search = (): boolean => emptiesUnder(world, rule).length > 0;
  // An empty's facing comes from rules.
  return rule.conditions.some(({ word }) => word === "facing") ? search() : remembered(world, rule, search);
}

function remembered(world: World, { conditions }: Conditional, search: () => boolean): boolean {
  if (world.table.uses("broken") || conditions.some(consultsRules)) return search();
  // Between two tidies, every change to the board adds an object or an entry to the history.
  const changes = world.board.made + world.history.current.entries.length;
  const { sinceTidy } = world.scratch;
  if (sinceTidy.survey?.changes !== changes) sinceTidy.survey = { changes, answers: new Map() };
  return getOrAdd(sinceTidy.survey.answers, conditions, search);
}

function consultsRules({ word, args }: Condition): boolean {
  return CONSULTING.includes(word) || args.some((arg) => isGroup(arg.word));
}
