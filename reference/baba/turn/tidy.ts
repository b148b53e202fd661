import { groupBy } from "../board/collections.ts";
import { byId, isIcon, leadsToLevel, type Tile, type Unit } from "../board/things.ts";
import { remove } from "../world/edits.ts";
import { doom } from "../world/outcome.ts";
import type { World } from "../world/world.ts";

const MOST_OBJECTS = 2000;
const MOST_TO_A_TILE = 6;

/** Forgets what movement has noted, restores tile order, and thins out stacks. */
export function tidy(world: World): void {
  world.scratch.tidy();
  if (world.board.size > MOST_OBJECTS) doom(world, "too-complex", "baba.limit.objects");
  const stacks = world.board.restack(MOST_TO_A_TILE);
  if (stacks.length === 0) return;
  for (const unit of stacks.flatMap(surplusOn).sort(byId)) {
    // What leads to a level is counted, but never goes.
    world.events?.emit("baba.limit.six-per-tile", leadsToLevel(unit) ? "spared" : "destroyed", unit);
    world.events?.applied(
      "baba.icon.six",
      unit,
      unit.role !== undefined || isIcon(unit) || unit.tile.units.some(leadsToLevel),
    );
    if (!leadsToLevel(unit)) remove(world, unit);
  }
}

/** Whatever is beyond the sixth of its name. */
function surplusOn({ units }: Tile): Unit[] {
  return [...groupBy(units, ({ name }) => name).values()].flatMap((namesakes) => namesakes.slice(MOST_TO_A_TILE));
}
