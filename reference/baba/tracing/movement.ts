import type { Empty, Unit } from "../board/things.ts";
import { towardNearest } from "../queries/empty-facing.ts";
import { meets } from "../queries/meets.ts";
import { isWatched } from "../world/edits.ts";
import type { Scene } from "./scene.ts";

export function orientedEmpty(scene: Scene, empty: Empty): void {
  const { world } = scene;
  const nouns = world.table
    .withFor("follow", "empty")
    .filter((rule) => meets(world, rule, empty))
    .map(({ target }) => target.word);
  scene.quirk("empty.follow-empty", nouns.includes("empty"));
  scene.quirk("empty.follow-level", nouns.includes("level") && world.board.count("level") > 0);
  const directions = nouns.flatMap((noun) => towardNearest(world, empty, noun) ?? []);
  scene.quirk("empty.follow-once", directions[0] !== directions.at(-1));
}

export function placed(scene: Scene, unit: Unit): void {
  scene.quirk(
    "rules.word-unsupported-freeze",
    scene.wordObjects.get(unit)?.met === true && !isWatched(scene.world, unit),
  );
}
