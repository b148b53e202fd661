import type { Direction } from "../../board/direction.ts";
import { tagOf } from "../../board/entries.ts";
import type { TurnRecord } from "../../board/history.ts";
import type { Tile, Unit } from "../../board/things.ts";
import { hasLock } from "../../queries/stuck.ts";
import type { Events } from "../../world/events.ts";
import type { World } from "../../world/world.ts";
import { notesOf } from "./notes.ts";

/** BACK replays `replayed` entries. The game also sees those that its own stage has just written, and hangs. */
export function reportReplay(world: World, events: Events, unit: Unit, record: TurnRecord, replayed: number): void {
  events.applied("baba.move.back", unit);
  events.open("baba.move.back", "back-sees-itself", () => {
    if (record !== world.history.current) return false;
    world.budget.spend(record.entries.length);
    return record.entries.filter((entry) => tagOf(entry) === unit.tag).length > replayed;
  });
}

export function reportRewinding(world: World, events: Events, unit: Unit, tile: Tile, direction: Direction): void {
  notesOf(world).rewound.add(unit);
  events.emit("baba.word.back", "rewound", unit, { tile, word: "back", direction });
  events.applied("baba.locked.ignored", unit, () => hasLock(world, unit));
}
