import { getOrAdd } from "../board/collections.ts";
import {
  type Condition,
  type Conditional,
  type ConditionWord,
  consultsRules,
  type Inquiry,
  type Rule,
} from "../table/rule.ts";
import type { World } from "../world/world.ts";
import { meets } from "./meets.ts";
import { emptiesDespiteBroken } from "./query.ts";

// Whether anything at all meets some conditions. POWERED and the groups ask this on behalf of one object after another,
// which would take time with the square of their number, so an answer is kept for as long as the board stays the same.

/** Their answers rest on dice, or on the rules that give empties their facing. */
const UNSTEADY: readonly ConditionWord[] = ["often", "seldom", "facedby"];

export function someObjectMeets(world: World, kind: string, rule: Conditional, inquiry: Inquiry): boolean {
  return remembered(world, rule, () => world.board.ofKind(kind).some((unit) => meets(world, rule, unit, inquiry)));
}

export function someEmptyMeets(world: World, rule: Rule): boolean {
  const search = (): boolean => emptiesDespiteBroken(world, rule).length > 0;
  // An empty's facing comes from rules.
  return rule.conditions.some(({ word }) => word === "facing") ? search() : remembered(world, rule, search);
}

function remembered(world: World, { conditions }: Conditional, search: () => boolean): boolean {
  if (world.table.uses("broken") || conditions.some(restsOnMoreThanBoard)) return search();
  // Between two tidies, every change to the board adds an object or an entry to the history.
  const changes = world.board.made + world.history.current.entries.length;
  const { sinceTidy } = world.scratch;
  if (sinceTidy.survey?.changes !== changes) sinceTidy.survey = { changes, answers: new Map() };
  return getOrAdd(sinceTidy.survey.answers, conditions, search);
}

function restsOnMoreThanBoard(condition: Condition): boolean {
  return UNSTEADY.includes(condition.word) || consultsRules(condition);
}
