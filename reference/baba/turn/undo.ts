import { withinBudget } from "../limits.ts";
import { readRules } from "../sentences/read.ts";
import { introduce } from "../world/edits.ts";
import type { Entry, TurnRecord } from "../world/history.ts";
import { isText, type Unit } from "../world/things.ts";
import type { World } from "../world/world.ts";
import { countAuto, refreshHidden, refreshLayers } from "./status.ts";
import { tidy } from "./tidy.ts";

/** Takes back the last turn that counted. No movement, transformation or effect runs, and the rules are read afresh. */
export function undo(world: World): void {
  world.survey.forget();
  world.readings = 0;
  const record = world.history.records.pop();
  if (record) {
    world.observer.undoing(record);
    for (const entry of record.entries.toReversed()) reverse(world, entry, record);
    world.idle = record.idle;
    world.ruin = undefined;
    world.exits.clear();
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
  world.observer.undone();
  world.readings = 0;
}

function reverse(world: World, entry: Entry, record: TurnRecord): void {
  switch (entry.type) {
    case "bonus":
      world.bonus = false;
      return;
    case "level":
      Object.assign(world.level, { x: entry.x, y: entry.y, facing: entry.facing });
      return;
    case "removal":
    case "done":
      // It comes back last in ID order. This, like undoing a creation, makes the next turn count.
      introduce(world, entry.unit);
      world.stale ||= entry.boreOnRules || record.bearingOnRules.has(entry.tag);
      world.anyMarked = true;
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
    world.anyMarked = true;
    return;
  }
  if (entry.type === "move" || entry.type === "jump") {
    world.board.move(unit, entry.from);
    unit.facing = entry.facing;
  } else {
    world.board.remove(unit);
    world.stale ||= world.bearingOnRules.has(unit);
    world.history.current.counts = true;
  }
  world.stale ||= isText(unit) || record.bearingOnRules.has(unit.tag);
}
