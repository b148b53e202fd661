import { groupBy, NOTHING } from "../board/collections.ts";
import { DOWN, NONE, NUDGES } from "../board/direction.ts";
import type { Entry, Loss, TurnRecord } from "../board/history.ts";
import { isText, type Unit } from "../board/things.ts";
import { players } from "../queries/query.ts";
import { TOO_MANY_READINGS } from "../sentences/read.ts";
import { isPlain, type Rule } from "../table/rule.ts";
import type { RuleTable } from "../table/table.ts";
import { wording } from "../table/wording.ts";
import type { Events } from "../world/events.ts";
import { isWait, type Keys } from "../world/keys.ts";
import { isNoted, reportLater } from "../world/record-notes.ts";
import type { Scratch } from "../world/scratch.ts";
import type { World } from "../world/world.ts";

// The events of the turn as a whole, of undo and of restart. Nothing here changes the game.

/** For the record that is open, the readings of the undo before it. The game may count them toward that turn. */
const readingsOfUndo = new WeakMap<TurnRecord, number>();

export function reportTurnBegins(world: World, events: Events, keys: Keys): void {
  const hasPlayer = (): boolean => players(world).length > 0;
  events.applied("baba.keys.wait", undefined, () => isWait(keys) && hasPlayer());
  events.applied("baba.basics.no-you", undefined, () => !hasPlayer() && !isWait(keys));
  events.applied("baba.level.auto", world.level, keys.mode === "tick");
}

export function reportTurnEnds(world: World, events: Events, keys: Keys): void {
  const { table, state, scratch, history } = world;
  events.open("baba.destroy.endings", "won-and-destroyed", state.doom !== undefined && state.exit !== undefined);
  const withUndo = scratch.readings + (readingsOfUndo.get(history.current) ?? 0);
  events.open(
    "baba.loop.word",
    "readings-of-undo",
    scratch.readings < TOO_MANY_READINGS && withUndo >= TOO_MANY_READINGS,
  );
  const waitsForIdle = ({ conditions }: Rule): boolean => conditions.some(({ word, not }) => word === "idle" && !not);
  events.quirk(
    "baba.level.idle-auto",
    world.level,
    keys.mode !== "tick" && state.autoCount > 0 && table.withFor("auto", "level").some(waitsForIdle),
  );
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
  { history, state, level }: World,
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
  if (!record) {
    events.applied("baba.undo.empty-history");
    return;
  }
  for (const note of ["after uncounted turn", "after doubtful turn"] as const) {
    if (isNoted(record, note)) reportLater(open, note);
  }
  events.applied("baba.undo.one-turn");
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
  if (loss.type !== "done") return;
  events.applied("baba.undo.done-revives", unit);
  events.applied("baba.undo.done-original", unit, unit.original !== unit.name);
  const isWord = !isText(unit) && (loss.boreOnRules || record.bearingOnRules.has(unit.tag));
  if (isWord) revivedWords.add(world.scratch);
}

/** The actions in which an undo revived a word object or a watched object. */
const revivedWords = new WeakSet<Scratch>();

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

export function reportRestart({ state, history, level, dictionary }: World, events: Events): void {
  events.emit("baba.restart.setup", "restarted");
  events.applied("baba.restart.history", undefined, history.turnNumber > 1);
  const hasMoved = level.x !== 0 || level.y !== 0 || level.facing !== DOWN;
  const hasKeys = dictionary.mayOccur("auto") && (state.firstKey !== undefined || state.secondKey !== NONE);
  events.applied("baba.restart.forgets", undefined, state.bonus || state.idle || hasMoved || hasKeys);
}

/** The written rules that one table has more often than the other. */
function changedRules(before: RuleTable, after: RuleTable): Rule[] {
  if (before === after) return [];
  const [old, now] = [groupBy(before.listed, wording), groupBy(after.listed, wording)];
  return [...new Map([...old, ...now])].flatMap(([line, [rule]]) =>
    rule && old.get(line)?.length !== now.get(line)?.length ? [rule] : [],
  );
}

/** The words that have had their say by the first reading of a turn. */
const MOVEMENT = [
  "you",
  "you2",
  "move",
  "auto",
  "chill",
  "fear",
  "shift",
  "stop",
  "push",
  "pull",
  "swap",
  ...NUDGES.keys(),
];

/** What a reading in the middle of a turn means for the stages before and after it. */
export function reportRereading(world: World, events: Events, before: RuleTable, stage: string): void {
  const changed = events.detect(() => changedRules(before, world.table)) ?? NOTHING;
  for (const rule of changed) {
    const { verb, target } = rule;
    const moves = MOVEMENT.includes(verb === "is" ? target.word : verb);
    events.applied("baba.order.rereads", rule);
    if (stage === "reading") {
      events.applied("baba.basics.rules-follow-text", rule);
      events.applied("baba.order.fixed-table", rule, moves);
      events.applied("baba.order.stored-float", rule, isPlain(target, "float"));
    }
    events.applied("baba.order.late-rule", rule, moves || stage !== "reading");
  }
}
