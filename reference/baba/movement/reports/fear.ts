import { type Direction, NONE } from "../../board/direction.ts";
import type { Thing } from "../../board/things.ts";
import type { Events } from "../../world/events.ts";
import type { World } from "../../world/world.ts";
import { lookAhead } from "../look.ts";

export function reportDread(
  world: World,
  events: Events,
  thing: Thing,
  feared: readonly string[],
  isAfraid: boolean,
): void {
  const { x, y } = thing.tile;
  const { width, height } = world.board;
  const isAtEdge = x === 0 || y === 0 || x === width - 1 || y === height - 1;
  const isObject = thing.sort === "object";
  events.quirk("baba.empty.fear-border", thing, isAtEdge && feared.includes("empty"));
  events.applied("baba.move.fear", thing, isObject && feared.length > 0);
  events.applied("baba.empty.feared", thing, isAfraid && feared.includes("empty"));
  events.applied("baba.level.icon-target", thing, feared.includes("level"));
  events.applied("baba.facing.five", thing, isAfraid && isObject && thing.facing === NONE);
}

/** Several tiles were equally frightening, and the subject has chosen this way out, or none. */
export function reportTie(
  world: World,
  events: Events,
  thing: Thing,
  facing: Direction,
  way: Direction | undefined,
): void {
  events.applied("baba.move.fear-tie", thing);
  events.quirk("baba.move.fear-no-facing", thing, facing === NONE && way !== NONE);
  events.open("baba.move.fear-tie", "fear-with-no-facing", way === NONE);
  if (!way || world.ruleset.has["baba.move.fear-obstacles"]) return;
  events.open("baba.move.fear-tie", "fear-obstacle", () => {
    const { border, pushables } = lookAhead(world, thing, way);
    return border || pushables.length > 0;
  });
}
