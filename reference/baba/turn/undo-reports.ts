import { NOTHING } from "../board/collections.ts";
import type { Entry, Loss } from "../board/entries.ts";
import type { TurnRecord } from "../board/history.ts";
import { isText, type Unit } from "../board/things.ts";
import type { Rule } from "../table/rule.ts";
import type { RuleTable } from "../table/table.ts";
import type { Events } from "../world/events.ts";
import { isNoted, reportLater } from "../world/record-reports.ts";
import type { Scratch } from "../world/scratch.ts";
import type { World } from "../world/world.ts";
import { changedRules } from "./order-reports.ts";

// The events of the history. Nothing here changes the game.

/** For the record that is open, the readings of the undo before it. The game may count them toward that turn. */
const readingsOfUndo = new WeakMap<TurnRecord, number>();

/** The actions in which an undo revived a word object or a watched object. */
const revivedWords = new WeakSet<Scratch>();

export function readingsOfUndoBefore(record: TurnRecord): number {
  return readingsOfUndo.get(record) ?? 0;
}

/** A turn that left no undo step comes to light at the next undo, or under BACK. */
export function reportClosedRecord({ history, table }: World, events: Events, closed: TurnRecord): void {
  if (closed.counts) return;
  const isDoubtful = isNoted(closed, "same facing");
  events.open("baba.undo.counted-turns", "level-same-facing", isDoubtful && table.uses("back"));
  reportLater(history.current, "after uncounted turn");
  if (isDoubtful || isNoted(closed, "after doubtful turn")) reportLater(history.current, "after doubtful turn");
}

/** Called once the record to be undone, if there is one, has been taken off the history. */
export function reportUndoBegins(
  { history, state, level, table, board }: World,
  events: Events,
  record: TurnRecord | undefined,
): void {
  const open = history.current;
  events.open("baba.destroy.endings", "after-the-end", state.exit !== undefined);
  events.open("baba.undo.counted-turns", "level-same-facing", isNoted(open, "after doubtful turn"));
  const walked = record?.entries.some(({ type }) => type === "move");
  events.applied(
    "baba.undo.counted-turns",
    undefined,
    isNoted(open, "after uncounted turn") || walked === false || (walked === true && state.idle),
  );
  const bearsOnKeepers = (entries: readonly Entry[]): boolean =>
    entries.some((entry) =>
      entry.type === "marks" ? "keeper" in entry.marks : entry.type === "removal" && table.uses("hold"),
    );
  events.applied(
    "baba.hold.undo",
    undefined,
    () => bearsOnKeepers(record?.entries ?? NOTHING) || board.units.some(({ keeper }) => keeper !== undefined),
  );
  if (!record) {
    events.applied("baba.undo.empty-history");
    return;
  }
  for (const note of ["after uncounted turn", "after doubtful turn"] as const) {
    if (isNoted(record, note)) reportLater(open, note);
  }
  events.applied("baba.undo.one-turn");
  events.applied("baba.undo.bonus", undefined, state.bonus);
  const collects = ({ entries }: TurnRecord): boolean => entries.some(({ type }) => type === "bonus");
  if (state.bonus && collects(record))
    events.quirk("baba.undo.earlier-bonus-lost", undefined, [...history.records()].some(collects));
  events.applied("baba.undo.last-key", undefined, state.idle !== record.idle && table.listed.some(asksIdle));
  events.applied("baba.undo.level", level, state.ruin !== undefined);
  events.open("baba.undo.hidden-state", "marks-of-undo", isNoted(record, "marks of undo"));
  events.quirk("baba.level.reversed-undo", level, isNoted(record, "reversed facing"));
}

export function reportReturn(world: World, events: Events, unit: Unit, loss: Loss, record: TurnRecord): void {
  events.emit("baba.undo.restores", "undone", unit);
  events.applied("baba.id.undo", unit, world.board.size > 1);
  events.applied(
    "baba.undo.hidden-state",
    unit,
    unit.followed !== undefined || unit.backMark !== undefined || unit.original !== unit.name,
  );
  events.applied("baba.icon.inherit", unit, unit.role !== undefined);
  if (loss.type !== "done") return;
  events.applied("baba.undo.done-revives", unit);
  events.applied("baba.undo.done-original", unit, unit.original !== unit.name);
  const isWord = !isText(unit) && (loss.boreOnRules || record.bearingOnRules.has(unit.tag));
  if (isWord) revivedWords.add(world.scratch);
}

/** Called with the rules as they were before the undo. */
export function reportUndoEnds(world: World, events: Events, before: RuleTable): void {
  const { history, scratch, derived, table } = world;
  events.applied("baba.undo.rules", undefined, () => changedRules(before, table).length > 0);
  events.quirk("baba.undo.done-no-reread", undefined, revivedWords.has(scratch) && table === before);
  // The next undo works out floating afresh, so an entry for that matters only if it can make the rules stale.
  const matters = (entry: Entry): boolean =>
    entry.type === "marks" && ("broken" in entry.marks || derived.tagsBearingOnRules.has(entry.tag));
  if (history.current.entries.some(matters)) reportLater(history.current, "marks of undo");
  readingsOfUndo.set(history.current, scratch.readings);
}

function asksIdle({ conditions }: Rule): boolean {
  return conditions.some(({ word }) => word === "idle");
}
