import type { Thing } from "../board/things.ts";
import { isFragile } from "../queries/query.ts";
import { lookAhead } from "./look.ts";
import type { Effort } from "./pass.ts";

/** Whether every one of some things can be pushed. All are tested, since each result is remembered. */
export function canPushAll(haul: Effort, things: readonly Thing[]): boolean {
  return things.filter((thing) => !canPush(haul, thing)).length === 0;
}

export function canPush(haul: Effort, thing: Thing): boolean {
  const { world, direction, cause } = haul;
  if (isFragile(world, thing)) return true;
  const memory = world.scratch.sinceTidy.pushMemory.about(thing, direction);
  world.observer?.testingPush(haul, thing, memory);
  if (memory.passed === undefined) {
    const { border, walls, pushables } = lookAhead(world, thing, direction, cause);
    memory.passed = canPushAll(haul, pushables) && !border && walls.length === 0;
  }
  return memory.passed;
}
