import type { Entry, TurnRecord } from "../board/history.ts";
import { isGroup } from "../board/names.ts";
import { meets } from "../queries/meets.ts";
import { TOO_MANY_READINGS } from "../sentences/read.ts";
import type { Keys } from "../world/keys.ts";
import type { Scene } from "./scene.ts";

// Hooks for the turn as a whole, and for undo.

export function actionBegan(scene: Scene): void {
  scene.drops.clear();
  scene.open("after-the-end", scene.world.state.exit !== undefined);
}

export function turnEnding(scene: Scene, keys: Keys): void {
  const {
    table,
    state: { doom, exit, autoCount },
    scratch: { readings },
  } = scene.world;
  scene.open("won-and-destroyed", doom !== undefined && exit !== undefined);
  scene.open("readings-of-undo", readings < TOO_MANY_READINGS && readings + scene.readingsOfUndo >= TOO_MANY_READINGS);
  scene.readingsOfUndo = 0;
  const waitsForIdle = table
    .withFor("auto", "level")
    .some(({ conditions }) => conditions.some(({ word, not }) => word === "idle" && !not));
  scene.quirk("level.idle-auto", waitsForIdle && keys.mode !== "tick" && autoCount > 0);
  for (const [unit, { rule, met }] of scene.wordObjects) {
    scene.quirk("rules.word-stale", !doom && !unit.gone && met !== meets(scene.world, rule, unit));
  }
}

export function crashChecked(scene: Scene): void {
  const {
    table,
    state: { doom },
  } = scene.world;
  if (doom) return;
  for (const { subject, verb, target } of table.rules) {
    const isParadox =
      verb === "is" && isGroup(subject.word) && subject.word === target.word && subject.not !== target.not;
    if (isParadox) scene.quirk(subject.not ? "group.not-group-loop" : "group.self-negation-loop");
  }
}

export function undoing(scene: Scene, record: TurnRecord): void {
  scene.open("marks-of-undo", scene.doubtfulRecords.has(record));
  scene.quirk("level.reversed-undo", scene.reversedRecords.has(record));
}

/** The next undo works out floating afresh, so an entry for that matters only if it can make the rules stale. */
export function undone(scene: Scene): void {
  const {
    history,
    scratch: { readings },
    derived: { tagsBearingOnRules },
  } = scene.world;
  const matters = (entry: Entry): boolean =>
    entry.type === "marks" && ("broken" in entry.marks || tagsBearingOnRules.has(entry.tag));
  if (history.current.entries.some(matters)) scene.doubtfulRecords.add(history.current);
  scene.readingsOfUndo = readings;
}
