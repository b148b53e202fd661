import type { Thing } from "../board/things.ts";
import { lookAhead } from "../movement/look.ts";
import { type Effort, type Haul, isSame } from "../movement/pass.ts";
import { pullablesBehind } from "../movement/pull.ts";
import { is, isSolid } from "../queries/query.ts";
import type { Recollection } from "../world/push-memory.ts";
import type { Scene } from "./scene.ts";

// Hooks for things that are pushed or pulled.

export function testingPush(
  scene: Scene,
  { world, direction, cause }: Effort,
  thing: Thing,
  memory: Recollection,
): void {
  if (memory.passed === undefined) {
    scene.pushResults.add(memory);
  } else if (thing.tile.units.some((unit) => unit !== thing && unit.kind === thing.kind)) {
    const { border, walls, pushables } = lookAhead(world, thing, direction, cause);
    const isBlocked = border || walls.length > 0;
    scene.quirk("move.shared-push-result", memory.passed ? isBlocked : !isBlocked && pushables.length === 0);
  }
}

export function shovedOneOf(scene: Scene, stack: readonly Thing[], gaveWay: boolean): void {
  const first = scene.firstReports.get(stack) ?? gaveWay;
  scene.firstReports.set(stack, first);
  scene.quirk("move.last-shove-decides", gaveWay !== first);
}

export function testedPull(scene: Scene, haul: Haul, thing: Thing, puller: Thing, passed: boolean): void {
  if (passed) return;
  const { world, direction, cause } = haul;
  const isBlocked = lookAhead(world, thing, direction, cause).walls.some((wall) => !isSame(wall, puller));
  scene.quirk("pull.first-blocked", isBlocked && is(world, thing, "swap"));
  if (isBlocked) return;
  if (scene.pushResults.has(world.scratch.sinceTidy.pushMemory.about(thing, direction)))
    scene.quirk("pull.failed-push-remembered");
  else scene.quirk("pull.stacked-pullers", puller.sort === "object" && isSolid(world, puller));
}

export function dragging(scene: Scene, { world, direction }: Haul, thing: Thing, leader: Thing): void {
  if (thing.sort === "object" || is(world, thing, "swap")) return;
  const { units } = world.board.next(thing.tile, direction);
  scene.quirk(
    "empty.pull-no-swap",
    units.some((unit) => unit !== leader && unit.destinations.length === 0 && is(world, unit, "swap")),
  );
}

export function dragged(scene: Scene, haul: Haul, thing: Thing, isClear: boolean): void {
  const { world, direction, bookings } = haul;
  const isBooked = (other: Thing): boolean => {
    world.budget.spend(bookings.length);
    return bookings.some((booking) => booking.thing === other);
  };
  scene.quirk("pull.later-unblocked", !isClear && thing.sort === "object" && !thing.gone && isBooked(thing));
  if (!world.ruleset.has["baba.pull.third-once"] || !world.scratch.sinceTidy.pushMemory.about(thing, direction).pulled)
    return;
  scene.quirk("pull.third-once", !pullablesBehind(world, thing, direction).every(isBooked));
}
