import { groupBy } from "../board/collections.ts";
import { byId, leadsToLevel, type Tile, type Unit } from "../board/things.ts";
import { remove } from "../world/edits.ts";
import { SinceTidy } from "../world/scratch.ts";
import type { World } from "../world/world.ts";

const MOST_OBJECTS = 2000;
const MOST_TO_A_TILE = 6;

/** Forgets what movement has noted, restores tile order, and thins out stacks. */
export function tidy(world: World): void {
  world.scratch.sinceTidy = new SinceTidy();
  if (world.board.size > MOST_OBJECTS) world.state.doom = "too-complex";
  const stacks = world.board.restack();
  if (stacks.length > 0) for (const unit of stacks.flatMap(surplusOn).sort(byId)) remove(world, unit);
}

/** Whatever is beyond the sixth of its name. What leads to a level is counted, but never goes. */
function surplusOn({ units }: Tile): Unit[] {
  if (units.length <= MOST_TO_A_TILE) return [];
  return [...groupBy(units, ({ name }) => name).values()]
    .flatMap((namesakes) => namesakes.slice(MOST_TO_A_TILE))
    .filter((unit) => !leadsToLevel(unit));
}
