import { listedRules } from "./rules/wording.ts";
import type { BabaState, BabaStatus } from "./types.ts";
import type { Exit, World } from "./world/world.ts";

/** When a level is left in several ways at once, the earliest of these names the status. */
const EXITS: readonly Exit[] = ["all-done", "ended", "won", "transformed"];

export function stateOf(world: World): BabaState {
  const { board, level, bonus } = world;
  const status: BabaStatus = world.ruin ?? EXITS.find((exit) => world.exits.has(exit)) ?? "playing";
  return {
    status,
    ...(status === "transformed" && { into: [...world.into] }),
    objects: [...board.units].map(({ name, tile, facing }) => ({ name, x: tile.x, y: tile.y, dir: facing.name })),
    level: { x: level.x, y: level.y, dir: level.facing.name },
    bonus,
    rules: listedRules(world),
  };
}
