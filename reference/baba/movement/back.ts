import { getOrAdd, groupBy } from "../board/collections.ts";
import { type Entry, type Loss, tagOf } from "../board/entries.ts";
import type { TurnRecord } from "../board/history.ts";
import { isIcon, type Unit } from "../board/things.ts";
import { holders, is } from "../queries/query.ts";
import { defer, deferMove } from "../world/deferred.ts";
import { introduce, recordRemoval, turn } from "../world/edits.ts";
import type { World } from "../world/world.ts";
import { reportReplay, reportRewinding } from "./reports/back.ts";

type EntriesByTag = Map<number | undefined, Entry[]>;

/** BACK: each turn, a marked object takes back its share of one more record of the history. */
export function rewindObjects(world: World): void {
  const { history } = world;
  const indexed = new Map<TurnRecord, EntriesByTag>();
  for (const unit of holders(world, "back")) {
    if (unit.gone || unit.backMark === undefined) continue;
    const number = 2 * unit.backMark - history.turnNumber;
    if (number < 1) continue;
    history.current.counts = true;
    if (number > history.turnNumber) continue;
    const record = history.numbered(number);
    const entries = getOrAdd(indexed, record, () => groupBy(record.entries, tagOf));
    if (world.events) reportReplay(world, world.events, unit, record, entries.get(unit.tag)?.length ?? 0);
    replay(world, unit, record, entries);
  }
}

function replay(world: World, unit: Unit, record: TurnRecord, entries: EntriesByTag): void {
  for (const entry of entries.get(unit.tag)?.toReversed() ?? []) {
    if (entry.type === "creation") {
      const removals = entries.get(entry.source)?.flatMap((other) => (other.type === "removal" ? other : []));
      uncreate(world, unit, removals ?? []);
      if (removals?.some(({ tag }) => record.bearingOnRules.has(tag))) {
        world.events?.applied("baba.move.back-restores-word", unit);
        world.state.stale = true;
      }
    } else if ((entry.type === "move" || entry.type === "turn") && !unit.gone) {
      if (world.events) reportRewinding(world, world.events, unit, world.board.at(entry.x, entry.y), entry.facing);
      world.scratch.sinceTidy.teleported.add(unit);
      if (entry.type === "move") deferMove(world, unit, world.board.at(entry.x, entry.y), entry.facing);
      else defer(world, { unit, carryOut: () => unit.gone || turn(world, unit, entry.facing) });
    }
  }
}

/** Takes an object away, and if it came from a transformation, puts its source back in its place. */
function uncreate(world: World, unit: Unit, sources: readonly Loss[]): void {
  world.events?.emit("baba.move.back-creation", "destroyed", unit, { word: "back" });
  for (const source of sources) remake(world, source, unit);
  recordRemoval(world, unit);
  for (const { tag } of sources) world.history.record({ type: "creation", tag, source: tag });
  if (!unit.gone) world.board.remove(unit);
}

function remake(world: World, { unit: source, x, y }: Loss, { tile }: Unit): void {
  const remade = introduce(world, { ...source, original: source.name }, tile);
  world.scratch.newborn.add(remade);
  world.events?.emit("baba.move.back-creation", "created", remade, { word: "back" });
  world.events?.applied("baba.icon.inherit", remade, remade.role !== undefined);
  world.events?.open("baba.icon.hidden-not-stop", "not-drawn", isIcon(remade) && remade.role === "hidden");
  // Quirk `baba.move.back-two-tiles`: until the next tidy it is also listed where it was once removed.
  if (world.board.at(x, y) !== tile) world.board.echo(remade, world.board.at(x, y));
  remade.floating = is(world, remade, "float");
}
