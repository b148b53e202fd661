import type { Thing } from "../board/things.ts";
import { is, isFragile } from "../queries/query.ts";
import { lookAhead } from "./look.ts";
import { reportPushTest } from "./reports/hauling.ts";
import type { Effort } from "./view.ts";

/** Whether every one of some things can be pushed. All are tested, since each result is remembered. */
export function canPushAll(effort: Effort, things: readonly Thing[]): boolean {
  let all = true;
  for (const thing of things) if (!canPush(effort, thing)) all = false;
  return all;
}

export function canPush(effort: Effort, thing: Thing): boolean {
  const { world, direction, cause } = effort;
  if (isFragile(world, thing)) return true;
  world.events?.applied("baba.move.weak-pushed", thing, () => is(world, thing, "weak"));
  const memory = world.scratch.sinceTidy.pushMemory.about(thing, direction);
  if (world.events) reportPushTest(effort, world.events, thing, memory);
  if (memory.passed === undefined) {
    const { border, walls, pushables } = lookAhead(world, thing, direction, cause);
    memory.passed = canPushAll(effort, pushables) && !border && walls.length === 0;
  }
  return memory.passed;
}
