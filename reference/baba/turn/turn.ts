import { planTransformations } from "../changes/transform.ts";
import { callRolls } from "../conditions/roll.ts";
import { applyEffects } from "../effects/effects.ts";
import { applyLevelEffects } from "../level/effects.ts";
import { faceLevel, steerLevel } from "../level/moving.ts";
import { listLevelTransformations, transformLevel } from "../level/transform.ts";
import { withinBudget } from "../limits.ts";
import { rewindObjects } from "../movement/back.ts";
import { dropFallers } from "../movement/fall.ts";
import { faceFollowed } from "../movement/follow.ts";
import { moveObjects } from "../movement/phases.ts";
import { jumpToLandings } from "../movement/select.ts";
import { faceShifters } from "../movement/shift.ts";
import { teleport } from "../movement/tele.ts";
import { holders } from "../rules/query.ts";
import { RuleTable } from "../rules/table.ts";
import { WordSet } from "../rules/word-set.ts";
import { readRules } from "../sentences/read.ts";
import { forget } from "../world/collections.ts";
import { commit } from "../world/deferred.ts";
import { remove } from "../world/edits.ts";
import type { World } from "../world/world.ts";
import { isWait, type Keys } from "./keys.ts";
import { refreshHidden, refreshStatus, refreshStatusAndFacing } from "./status.ts";
import { tidy } from "./tidy.ts";

const AFTER_MOVEMENT = new WordSet("follow", "back", "tele", "shift");

/** The first half of a turn. A tick under LEVEL IS AUTO plays it once for each such rule. */
function playMovingStages(world: World, keys: Keys): void {
  refreshStatus(world);
  steerLevel(world, keys);
  moveObjects(world, keys);
  if (world.cutShort) return;
  commitAndRead(world);
  planTransformations(world);
  commitAndRead(world);
  followRewindAndTeleport(world);
  jumpToLandings(world, keys);
}

/** The second half. Nothing ends a turn early, neither a win nor a doom. */
function playSettlingStages(world: World): void {
  commitTidyAndRead(world);
  dropFallers(world);
  commitAndRead(world);
  refreshStatusAndFacing(world);
  faceLevel(world);
  listLevelTransformations(world);
  dropFallers(world);
  commitAndRead(world);
  applyLevelEffects(world);
  applyEffects(world);
  transformLevel(world);
  commitTidyAndRead(world);
  refreshHidden(world);
  forget(world.dice);
  callRolls(world);
}

export function playTurn(world: World, keys: Keys): void {
  world.idle = isWait(keys);
  world.survey.forget();
  world.history.current.bearingOnRules = world.tagsBearingOnRules;
  withinBudget(world, () => {
    for (let repeats = Math.max(world.autoCount, 1); repeats > 0 && !world.cutShort; repeats--) {
      world.budget.spend(world.board.units.size);
      playMovingStages(world, keys);
    }
    playSettlingStages(world);
  });
  world.observer.turnEnding(keys);
  if (world.doom) destroyLevel(world);
  closeTurn(world);
}

function commitAndRead(world: World): void {
  commit(world);
  readRules(world);
}

function commitTidyAndRead(world: World): void {
  commit(world);
  tidy(world);
  readRules(world);
}

/** The pads and the shifters are listed first, so one that BACK then takes away still acts. */
function followRewindAndTeleport(world: World): void {
  if (!world.table.usesAny(AFTER_MOVEMENT)) return;
  const pads = holders(world, "tele");
  const shifters = holders(world, "shift");
  faceFollowed(world);
  rewindObjects(world);
  commit(world);
  teleport(world, pads);
  faceShifters(world, shifters);
}

/** Everything goes, with no drops and in spite of SAFE. The level's offset, its facing and the bonus stay. */
function destroyLevel(world: World): void {
  for (const unit of world.board.units) remove(world, unit);
  world.table = new RuleTable();
  world.stale = true;
  world.ruin = world.doom;
  world.doom = undefined;
}

function closeTurn(world: World): void {
  world.history.close(world.idle);
  for (const unit of world.recent.splice(0)) {
    unit.fresh = false;
    unit.newborn = false;
  }
  forget(world.emptied);
  world.survey.forget();
  world.readings = 0;
  world.cutShort = false;
}
