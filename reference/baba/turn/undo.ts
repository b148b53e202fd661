import type { Entry, TurnRecord } from "../board/history.ts";
import { isText, type Unit } from "../board/things.ts";
import { readRules } from "../sentences/read.ts";
import { countAuto, refreshHidden, refreshLayers } from "../status/refresh.ts";
import { withinBudget } from "../world/action.ts";
import { introduce, isWatched } from "../world/edits.ts";
import type { World } from "../world/world.ts";
import { tidy } from "./tidy.ts";

/** Takes back the last turn that counted. No movement, transformation or effect runs, and the rules are read afresh. */
export function undo(world: World): void {
  const record = world.history.pop();
  if (record) {
    world.observer?.undoing(record);
    for (const entry of record.entries.toReversed()) reverse(world, entry, record);
    world.state.idle = record.idle;
    world.state.ruin = undefined;
    world.state.exit = undefined;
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
  if (named.length > 0) world.state.namedByUndo = [...new Set([...world.state.namedByUndo, ...named])];
  world.observer?.undone();
  world.events?.stage("baba.undo.one-turn", "undo", true);
}

function reverse(world: World, entry: Entry, record: TurnRecord): void {
  switch (entry.type) {
    case "bonus":
      world.state.bonus = false;
      return;
    case "level":
      Object.assign(world.level, { x: entry.x, y: entry.y, facing: entry.facing });
      return;
    case "removal":
    case "done":
      // It comes back last in ID order. This, like undoing a creation, makes the next turn count.
      introduce(world, entry.unit, world.board.at(entry.x, entry.y));
      world.state.stale ||= entry.boreOnRules || record.bearingOnRules.has(entry.tag);
      world.state.anyMarked = true;
      world.history.current.counts = true;
      return;
    default:
      reverseFor(world, world.board.tagged(entry.tag), entry, record);
  }
}

/** An undo writes entries of its own into the next record, and a further undo may take their object away. */
function reverseFor(world: World, unit: Unit | undefined, entry: Entry, record: TurnRecord): void {
  if (!unit) return;
  if (entry.type === "marks") {
    Object.assign(unit, entry.marks);
    world.state.anyMarked = true;
    return;
  }
  if (entry.type === "move" || entry.type === "turn" || entry.type === "jump") {
    world.board.move(unit, world.board.at(entry.x, entry.y));
    unit.facing = entry.facing;
  } else {
    world.board.remove(unit);
    world.state.stale ||= isWatched(world, unit);
    world.history.current.counts = true;
  }
  world.state.stale ||= isText(unit) || record.bearingOnRules.has(unit.tag);
}
