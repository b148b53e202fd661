import type { Thing } from "../board/things.ts";
import type { Haul } from "./haul.ts";
import { lookAhead } from "./look.ts";
import { reportPullTest } from "./reports/hauling.ts";

/**
 * Quirk `baba.pull.first-blocked`: a wall on the puller's tile stops the thing, even if the thing is SWAP.
 * Quirk `baba.pull.stacked-pullers`: the answer for the first puller is remembered, and serves a second one too.
 */
export function canFollow(haul: Haul, thing: Thing): boolean {
  const { world, direction, cause, mover } = haul;
  const memory = world.scratch.sinceTidy.pushMemory.about(thing, direction);
  if (memory.passed === undefined) {
    const { border, walls } = lookAhead(world, thing, direction, cause);
    memory.passed = !border && walls.every((wall) => wall === mover);
  }
  if (world.events) reportPullTest(haul, world.events, thing, memory);
  return memory.passed;
}
