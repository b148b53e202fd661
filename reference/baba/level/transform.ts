import { NOTHING } from "../board/collections.ts";
import { objectNameOf } from "../board/names.ts";
import { isDenied } from "../changes/is-all.ts";
import { type Plan, plansOf } from "../changes/outcomes.ts";
import { meets } from "../queries/meets.ts";
import { defer } from "../world/deferred.ts";
import { ordinaryNouns } from "../world/nouns.ts";
import { leave } from "../world/outcome.ts";
import type { World } from "../world/world.ts";

const TOO_MANY_RESULTS = 50;

export function planForLevel({ scratch: { tableForLevel } }: World): Plan | undefined {
  return tableForLevel && plansOf(tableForLevel).get("level");
}

/** Notes what the rules would turn the whole level into. A rule formed after this waits for the next turn. */
export function listLevelTransformations(world: World): void {
  world.scratch.tableForLevel = world.table;
  for (const rule of planForLevel(world)?.allRules ?? NOTHING) {
    const carryOut = (): void => {
      if (!meets(world, rule, world.level) || isDenied(world, world.level, "level", "all")) return;
      world.scratch.levelAsAll = [...world.scratch.levelAsAll, ...ordinaryNouns(world).map(objectNameOf)];
    };
    defer(world, { carryOut });
  }
}

/** The player leaves a level that is transformed. Its icon on the map changes, and the board does not. */
export function transformLevel(world: World): void {
  const plan = planForLevel(world);
  if (!plan || world.state.doom || world.state.exit !== undefined) return;
  const outcomes = plan.outcomes.filter(({ rule }) => meets(world, rule, world.level));
  const reverts = outcomes.some(({ type }) => type === "revert");
  const names = outcomes.flatMap((outcome) => (outcome.type === "become" ? outcome.name : []));
  const results = reverts ? ["revert"] : [...names, ...world.scratch.levelAsAll];
  world.events?.needs("baba.level.transform", "transform", results.length > 0);
  world.observer?.transformingLevel();
  if (!reverts && outcomes.some(({ type }) => type === "vanish")) {
    world.state.doom = "destroyed";
  } else if (results.length >= TOO_MANY_RESULTS) {
    world.state.doom = "too-complex";
  } else if (results.length > 0) {
    leave(world, "transformed");
    world.state.into = results.sort();
  }
}
