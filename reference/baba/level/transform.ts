import { isDenied } from "../changes/is-all.ts";
import { plansOf } from "../changes/outcomes.ts";
import { meets } from "../conditions/list.ts";
import { NOTHING } from "../world/collections.ts";
import { defer } from "../world/deferred.ts";
import { objectNameOf } from "../world/names.ts";
import type { World } from "../world/world.ts";

const TOO_MANY_RESULTS = 50;

/** Notes what the rules would turn the whole level into. A rule formed after this waits for the next turn. */
export function listLevelTransformations(world: World): void {
  world.levelPlan = plansOf(world.table).get("level");
  world.levelAsAll = NOTHING;
  for (const rule of world.levelPlan?.allRules ?? NOTHING) {
    const carryOut = (): void => {
      if (!meets(world, rule, world.level) || isDenied(world, world.level, "level", "all")) return;
      world.levelAsAll = [...world.levelAsAll, ...world.ordinaryNouns().map(objectNameOf)];
    };
    defer(world, { carryOut });
  }
}

/** The player leaves a level that is transformed. Its icon on the map changes, and the board does not. */
export function transformLevel(world: World): void {
  if (!world.levelPlan || world.doom || world.exits.size > 0) return;
  const outcomes = world.levelPlan.outcomes.filter(({ rule }) => meets(world, rule, world.level));
  const reverts = outcomes.some(({ type }) => type === "revert");
  const names = outcomes.flatMap((outcome) => (outcome.type === "become" ? outcome.name : []));
  const results = reverts ? ["revert"] : [...names, ...world.levelAsAll];
  world.observer.transformingLevel(results);
  if (!reverts && outcomes.some(({ type }) => type === "vanish")) {
    world.doom = "destroyed";
  } else if (results.length >= TOO_MANY_RESULTS) {
    world.doom = "too-complex";
  } else if (results.length > 0) {
    world.exits.add("transformed");
    world.into = results.sort();
  }
}
