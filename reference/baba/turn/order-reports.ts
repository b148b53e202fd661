import { groupBy } from "../board/collections.ts";
import { DIRECTIONS, FALLS, NUDGES } from "../board/direction.ts";
import { mightTransform } from "../changes/outcomes.ts";
import { rulesWith, unitsUnder } from "../queries/query.ts";
import { isPlain, type Rule } from "../table/rule.ts";
import type { RuleTable } from "../table/table.ts";
import { wording } from "../table/wording.ts";
import type { Ability } from "../vocabulary.ts";
import type { Events } from "../world/events.ts";
import type { Scratch } from "../world/scratch.ts";
import type { World } from "../world/world.ts";

// The events of the order of the stages. Nothing here changes the game.

/** For each action, the names of the stages that have changed something. */
const acted = new WeakMap<Scratch, Set<string>>();

const AFTER_MOVEMENT = ["transformation", "follow, back and tele", "select", "first fall", "second fall"];
const FALLING = [...FALLS.keys()];
const WORDS_AFTER_MOVEMENT: readonly (readonly Ability[])[] = [
  ["follow"],
  ["back"],
  ["tele"],
  ["shift"],
  ["select"],
  FALLING,
];

/** The words whose stages lie before the first reading of a turn, before the one after SELECT, and before the effects. */
const MOVING = [
  "you",
  "you2",
  "move",
  "auto",
  "chill",
  "fear",
  "shift",
  "stop",
  "push",
  "pull",
  "swap",
  ...NUDGES.keys(),
];
const JUMPING = [...MOVING, "follow", "back", "tele", "select"];
const SETTLING = [...JUMPING, ...FALLING, ...DIRECTIONS.map(({ name }) => name), "turn", "deturn", "float"];

/** A stage is over. It began with these rules, and with so many entries in the turn's record. */
export function reportStage(world: World, events: Events, stage: string, before: RuleTable, entries: number): void {
  if (!events.hearsAll) return;
  const { scratch, history, table } = world;
  if (history.current.entries.length > entries) acted.set(scratch, new Set(acted.get(scratch)).add(stage));
  for (const rule of changedRules(before, table)) {
    events.applied("baba.order.rereads", rule);
    const isLate = hasHadItsStage(world, rule, stage);
    events.applied("baba.order.late-rule", rule, isLate && table.listed.includes(rule));
    if (stage !== "reading") continue;
    events.applied("baba.basics.rules-follow-text", rule);
    events.applied("baba.order.fixed-table", rule, isLate);
    events.applied("baba.order.stored-float", rule, isPlain(rule.target, "float"));
  }
}

function hasHadItsStage({ scratch }: World, rule: Rule, stage: string): boolean {
  const word = rule.verb === "is" ? rule.target.word : rule.verb;
  if (stage === "reading") return MOVING.includes(word);
  if (mightTransform(rule)) return true;
  if (stage === "transformation") return MOVING.includes(word);
  if (!scratch.tableForLevel) return JUMPING.includes(word);
  return stage === "tidy" || SETTLING.includes(word);
}

/** The place of a stage after movement shows only beside another stage that acted, or might have. */
export function reportStageOrder(world: World, events: Events): void {
  const stages = acted.get(world.scratch);
  if (!stages || !AFTER_MOVEMENT.some((stage) => stages.has(stage))) return;
  const isInPlay = (word: Ability): boolean =>
    rulesWith(world, word).some((rule) => unitsUnder(world, rule).length > 0);
  events.applied(
    "baba.order.after-movement",
    undefined,
    () => stages.size > 1 || WORDS_AFTER_MOVEMENT.filter((words) => words.some(isInPlay)).length > 1,
  );
}

/** The written rules that one table has more often than the other. */
export function changedRules(before: RuleTable, after: RuleTable): Rule[] {
  if (before === after) return [];
  const [old, now] = [groupBy(before.listed, wording), groupBy(after.listed, wording)];
  return [...new Map([...old, ...now])].flatMap(([line, [rule]]) =>
    rule && old.get(line)?.length !== now.get(line)?.length ? [rule] : [],
  );
}
