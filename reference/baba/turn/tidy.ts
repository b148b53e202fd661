import { forget, groupBy } from "../world/collections.ts";
import { remove } from "../world/edits.ts";
import { byId, type Tile, type Unit } from "../world/things.ts";
import type { World } from "../world/world.ts";

const MOST_OBJECTS = 2000;
const MOST_TO_A_TILE = 6;

/** Forgets what movement has noted, restores tile order, and thins out stacks. */
export function tidy(world: World): void {
  forget(world.teleported);
  forget(world.fallDirections);
  forget(world.destroyedEmpties);
  world.pushMemory.wipe();
  world.pushMemory.count = 0;
  if (world.board.units.size > MOST_OBJECTS) world.doom = "too-complex";
  const stacks = world.board.restack();
  // Conditions depend on tile order, which changes here with no entry in the history.
  world.survey.forget();
  if (stacks.length > 0) for (const unit of stacks.flatMap(surplusOn).sort(byId)) remove(world, unit);
}

/** Whatever is beyond the sixth of its name. Landings are counted, but never go. */
function surplusOn({ units }: Tile): Unit[] {
  if (units.length <= MOST_TO_A_TILE) return [];
  return [...groupBy(units, ({ name }) => name).values()]
    .flatMap((namesakes) => namesakes.slice(MOST_TO_A_TILE))
    .filter(({ landing }) => !landing);
}
