import type { Entry, Loss } from "../board/entries.ts";
import type { TurnRecord } from "../board/history.ts";
import { isText, type Unit } from "../board/things.ts";
import { readRules } from "../sentences/read.ts";
import { countAuto, refreshHidden, refreshLayers } from "../status/refresh.ts";
import { withinBudget } from "../world/action.ts";
import { introduce, isWatched } from "../world/edits.ts";
import type { World } from "../world/world.ts";
import { tidy } from "./tidy.ts";
import { reportReturn, reportUndoBegins, reportUndoEnds } from "./undo-reports.ts";

/** Takes back the last turn that counted. No movement, transformation or effect runs, and the rules are read afresh. */
export function undo(world: World): void {
  const { state, history, table } = world;
  const record = history.pop();
  if (world.events) reportUndoBegins(world, world.events, record);
  if (record) {
    for (const entry of record.entries.toReversed()) reverse(world, entry, record);
    history.current.bearingOnRules = record.bearingOnRules;
    state.idle = record.idle;
    state.ruin = undefined;
    state.exit = undefined;
  }
  withinBudget(world, () => {
    tidy(world);
    readRules(world);
    countAuto(world);
    refreshLayers(world);
    tidy(world);
    readRules(world);
    refreshHidden(world);
  });
  const named = world.scratch.deferred.flatMap(({ unit }) => unit?.id ?? []);
  if (named.length > 0) state.namedByUndo = [...new Set([...state.namedByUndo, ...named])];
  if (world.events) reportUndoEnds(world, world.events, table);
  world.events?.stage("baba.undo.one-turn", "undo", true);
}

function reverse(world: World, entry: Entry, record: TurnRecord): void {
  switch (entry.type) {
    case "bonus":
      world.events?.emit("baba.undo.bonus", "undone", undefined, { word: "bonus" });
      // Quirk `baba.undo.earlier-bonus-lost`: the entry does not say whether there was a bonus before.
      world.state.bonus = false;
      return;
    case "level":
      world.events?.emit("baba.undo.level", "undone", world.level, { direction: entry.facing });
      Object.assign(world.level, { x: entry.x, y: entry.y, facing: entry.facing });
      return;
    case "removal":
    case "done":
      bringBack(world, entry, record);
      return;
    default:
      reverseFor(world, world.board.tagged(entry.tag), entry, record);
  }
}

/**
 * The object comes back last in ID order. Restoring one, like undoing a creation, makes the next turn count.
 * Quirk `baba.undo.done-no-reread`: reviving one that was DONE makes the rules stale only if it is text.
 */
function bringBack(world: World, loss: Loss, record: TurnRecord): void {
  const unit = introduce(world, loss.unit, world.board.at(loss.x, loss.y));
  world.state.anyMarked = true;
  if (world.events) reportReturn(world, world.events, unit, loss, record);
  if (loss.type === "done") return;
  world.state.stale ||= loss.boreOnRules || record.bearingOnRules.has(loss.tag);
  world.history.current.counts = true;
}

/** An undo writes entries of its own into the next record, and a further undo may take their object away. */
function reverseFor(world: World, unit: Unit | undefined, entry: Entry, record: TurnRecord): void {
  if (!unit) return;
  if (entry.type === "marks") {
    world.events?.applied("baba.undo.hidden-state", unit);
    Object.assign(unit, entry.marks);
    world.state.anyMarked = true;
    return;
  }
  if (entry.type === "move" || entry.type === "turn" || entry.type === "jump") {
    const tile = world.board.at(entry.x, entry.y);
    world.events?.emit("baba.undo.one-turn", "undone", unit, { tile, direction: entry.facing });
    world.board.move(unit, tile);
    unit.facing = entry.facing;
  } else {
    world.events?.emit("baba.undo.restores", "destroyed", unit);
    world.board.remove(unit);
    world.state.stale ||= isWatched(world, unit);
    world.history.current.counts = true;
  }
  world.state.stale ||= isText(unit) || record.bearingOnRules.has(unit.tag);
}
