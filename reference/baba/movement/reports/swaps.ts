import type { Thing, Unit } from "../../board/things.ts";
import type { ClauseId } from "../../clauses.ts";
import { is } from "../../queries/query.ts";
import { hasLock } from "../../queries/stuck.ts";
import type { Events } from "../../world/events.ts";
import type { World } from "../../world/world.ts";

export function reportSwap(world: World, events: Events, clause: ClauseId, unit: Unit, other: Thing): void {
  const about = [unit, other];
  events.emit(clause, "swapped", about, { tile: other.tile, word: "swap" });
  events.applied("baba.word.swap", about);
  events.applied("baba.move.ranks", about, unit.destinations.length > 0);
  events.applied("baba.locked.swapped", about, () => hasLock(world, unit));
  const heedsStill = world.ruleset.has["baba.locked.still-not-swapped"];
  events.quirk(heedsStill ? "baba.locked.still-swapped-by-swap" : "baba.locked.still-swapped", about, () =>
    is(world, unit, "still"),
  );
}
