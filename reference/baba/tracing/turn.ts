import { isGroup } from "../board/names.ts";
import { meets } from "../queries/meets.ts";
import type { Scene } from "./scene.ts";

// Hooks for the turn as a whole.

export function turnEnding(scene: Scene): void {
  const { doom } = scene.world.state;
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
