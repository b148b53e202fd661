import type { Direction } from "../board/direction.ts";
import type { Thing, Tile, Unit } from "../board/things.ts";
import type { World } from "../world/world.ts";
import type { Cause } from "./mover.ts";

/** The way in which something is trying to go. The cause is that of the mover which set things going, if one did. */
export interface Effort {
  readonly world: World;
  readonly direction: Direction;
  readonly cause: Cause | undefined;
}

/** Something that will happen to a thing ahead if the step onto its tile is taken. */
export interface Contact {
  readonly type: "unlock" | "eat" | "crush";
  readonly thing: Thing;
}

/** What a thing finds on the tile ahead of it. */
export interface View {
  readonly border: boolean;
  readonly units: readonly Unit[];
  readonly walls: readonly Thing[];
  readonly pushables: readonly Thing[];
  readonly contacts: readonly Contact[];
}

/** Whether an object is already on its way to the asker's tile or straight on. For SHIFT, to one side will do. */
export function isLeaving(world: World, asker: Thing, unit: Unit, direction: Direction, cause?: Cause): boolean {
  if (unit.destinations.length === 0) return false;
  const from = asker.tile;
  return unit.destinations.some(
    (to) =>
      to === from ||
      to === world.board.next(from, direction, 2) ||
      (cause === "shift" && to.x !== from.x && to.y !== from.y),
  );
}

/** On the board or on its border. */
export function isOnGrid({ board }: World, { x, y }: Tile): boolean {
  return x >= -1 && x <= board.width && y >= -1 && y <= board.height;
}
