import { NOTHING } from "../board/collections.ts";
import { objectNameOf } from "../board/names.ts";
import { levelPlansOf, type Outcome, type Plan } from "../changes/outcomes.ts";
import { meets } from "../queries/meets.ts";
import { isDenied } from "../queries/query.ts";
import type { Rule } from "../table/rule.ts";
import { defer } from "../world/deferred.ts";
import { ordinaryNouns } from "../world/nouns.ts";
import { doom, leave } from "../world/outcome.ts";
import type { World } from "../world/world.ts";
import { reportLevelOutcomes, reportUntransformed } from "./reports.ts";

const TOO_MANY_RESULTS = 50;

function planForLevel({ scratch: { tableForLevel } }: World): Plan | undefined {
  return tableForLevel && levelPlansOf(tableForLevel)[0];
}

/**
 * Notes what the rules would turn the whole level into. A rule formed after this waits for the next turn.
 * Quirk `baba.level.all-nothing`: once ALL is an outcome, nothing is done about it for the whole level.
 */
export function listLevelTransformations(world: World): void {
  world.scratch.tableForLevel = world.table;
  for (const rule of planForLevel(world)?.allRules ?? NOTHING) {
    if (!world.ruleset.has["baba.level.all-nothing"]) defer(world, { carryOut: () => addEveryNoun(world, rule) });
    else if (rule.verb === "is")
      world.events?.quirk("baba.level.all-nothing", rule, () => meets(world, rule, world.level));
  }
}

function addEveryNoun(world: World, rule: Rule): void {
  if (!meets(world, rule, world.level) || isDenied(world, world.level, "all")) return;
  world.scratch.levelAsAll = [...world.scratch.levelAsAll, ...ordinaryNouns(world).map(objectNameOf)];
}

/** The player leaves a level that is transformed. Its icon on the map changes, and the board does not. */
export function transformLevel(world: World): void {
  const { state, level } = world;
  const plan = planForLevel(world);
  if (!plan) return;
  if (state.doom || state.exit) {
    if (world.events) reportUntransformed(world, world.events, plan);
    return;
  }
  const outcomes = plan.butAll.filter(({ rule }) => meets(world, rule, level));
  const reverts = outcomes.some(revertsLevel);
  const names = outcomes.flatMap((outcome) => (outcome.type === "become" ? outcome.name : []));
  const results = reverts ? ["revert"] : [...names, ...world.scratch.levelAsAll];
  if (world.events) reportLevelOutcomes(world, world.events, plan, outcomes, results);
  if (!reverts && outcomes.some(({ type }) => type === "vanish")) {
    doom(world, "destroyed", "baba.level.vanish", level, "level");
  } else if (results.length >= TOO_MANY_RESULTS) {
    doom(world, "too-complex", "baba.level.result-limit", level);
  } else if (results.length > 0) {
    world.events?.emit("baba.level.transform", "transformed", level, {
      word: reverts ? "revert" : (outcomes[0]?.rule.verb ?? "is"),
    });
    leave(world, "transformed");
    state.into = results.sort();
  }
}

/** Quirk `baba.become.level`: LEVEL BECOME LEVEL acts as REVERT. */
function revertsLevel(outcome: Outcome): boolean {
  return outcome.type === "revert" || (outcome.type === "become" && outcome.name === "level");
}
