import type { Empty, Unit } from "../board/things.ts";
import { destroy, destroyInTurn } from "../changes/destroy.ts";
import { blastOf } from "../effects/destruction.ts";
import { meets } from "../queries/meets.ts";
import { does, floats, is, isPlayer, isSafe, rulesAbout } from "../queries/query.ts";
import { isPlain } from "../table/rule.ts";
import type { Ability, Property } from "../vocabulary.ts";
import { collectBonus } from "../world/edits.ts";
import type { World } from "../world/world.ts";
import { type Course, doomAndStop, type LevelStage, leaveAndStop } from "./stage.ts";

/** An empty needs one of these for anything to happen to it at the end of a turn. */
const EFFECTIVE: readonly Ability[] = ["eat", "boom", "open", "shut", "melt", "you", "you2", "bonus", "end"];
const PLAYER: readonly Property[] = ["you", "you2"];

/** The end-of-turn effects of each tile that is empty when its turn comes. */
export function affectEmpties({ world, safe }: LevelStage): Course {
  const { table, board } = world;
  if (table.about("empty").length === 0 || EFFECTIVE.every((word) => table.withFor(word, "empty").length === 0)) {
    return "go on";
  }
  const blasted: Unit[] = [];
  const bombs: Empty[] = [];
  for (const { isEmpty, empty } of board.tiles()) {
    if (!isEmpty) continue;
    if (!safe && does(world, empty, "eat", "level") && sharesLevelLayer(world, empty)) return doomAndStop(world);
    if (is(world, empty, "boom")) {
      for (const unit of caughtInBlast(world, empty)) blasted.push(unit);
      if (!isSafe(world, empty)) bombs.push(empty);
    }
    // Quirk `baba.empty.win-bonus`: an empty that has been destroyed, if only as a bonus, does not win.
    if (perishes(world, empty)) continue;
    if (isPlayer(world, empty) && meetsProperty(world, empty, "win")) return leaveAndStop(world, "won");
    if (endsLevel(world, empty)) return leaveAndStop(world, "ended");
    world.observer?.emptyPassedOver(empty);
  }
  destroyInTurn(world, [...blasted, ...bombs]);
  return "go on";
}

function sharesLevelLayer(world: World, empty: Empty): boolean {
  return floats(world, empty) === floats(world, world.level);
}

function levelLends(world: World, empty: Empty, property: Property): boolean {
  return is(world, world.level, property) && sharesLevelLayer(world, empty);
}

/** Whether an empty has a property itself, or lies in a level that has it. */
function meetsProperty(world: World, empty: Empty, property: Property): boolean {
  return is(world, empty, property) || levelLends(world, empty, property);
}

/** The layer of the blast is the one that an empty would have on the victim's tile. */
function caughtInBlast(world: World, bomb: Empty): Unit[] {
  return blastOf(world, bomb)
    .flatMap(({ units }) => units)
    .filter((unit) => unit.floating === floats(world, unit.tile.empty) && !isSafe(world, unit));
}

/** Destroys an empty that its properties condemn, and tells whether it did. */
function perishes(world: World, empty: Empty): boolean {
  if (isSafe(world, empty)) return false;
  const killed =
    (is(world, empty, "open") && meetsProperty(world, empty, "shut")) ||
    (is(world, empty, "shut") && levelLends(world, empty, "open")) ||
    (is(world, empty, "melt") && meetsProperty(world, empty, "hot")) ||
    (isPlayer(world, empty) && meetsProperty(world, empty, "defeat"));
  const collected = !killed && is(world, empty, "bonus") && PLAYER.some((word) => meetsProperty(world, empty, word));
  if (collected) {
    world.observer?.emptyCollected(empty);
    collectBonus(world);
  }
  if (killed || collected) destroy(world, empty);
  return killed || collected;
}

/** Quirk `baba.empty.end-order`: an empty that is YOU itself ends the level only if that rule comes after an END rule. */
function endsLevel(world: World, empty: Empty): boolean {
  const end = world.table.withFor("end", "empty").find((rule) => meets(world, rule, empty));
  if (!end) return false;
  const rules = rulesAbout(world, "empty");
  const later = rules.slice(rules.indexOf(end));
  return (
    PLAYER.some((word) => levelLends(world, empty, word)) ||
    later.some((rule) => PLAYER.some((word) => isPlain(rule.target, word)) && meets(world, rule, empty))
  );
}
