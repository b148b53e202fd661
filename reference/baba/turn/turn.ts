import { NOTHING } from "../board/collections.ts";
import { planTransformations } from "../changes/transform.ts";
import type { ClauseId } from "../clauses.ts";
import { applyEffects } from "../effects/effects.ts";
import { applyLevelEffects } from "../level/effects.ts";
import { faceLevel, steerLevel } from "../level/moving.ts";
import { listLevelTransformations, transformLevel } from "../level/transform.ts";
import { rewindObjects } from "../movement/back.ts";
import { dropFallers } from "../movement/fall.ts";
import { faceFollowed } from "../movement/follow.ts";
import { moveObjects } from "../movement/phases.ts";
import { jumpToLandings } from "../movement/select.ts";
import { faceShifters } from "../movement/shift.ts";
import { teleport } from "../movement/tele.ts";
import { holders } from "../queries/query.ts";
import { callRolls } from "../queries/roll.ts";
import { readRules } from "../sentences/read.ts";
import { reportUnreadWords } from "../sentences/word-reports.ts";
import { refreshHidden, refreshStatus, refreshStatusAndFacing } from "../status/refresh.ts";
import { dropRules, withinBudget } from "../world/action.ts";
import { commit } from "../world/deferred.ts";
import { remove } from "../world/edits.ts";
import { isWait, type Keys } from "../world/keyboard.ts";
import { always, isDue, type Step, when } from "../world/step.ts";
import type { World } from "../world/world.ts";
import { reportStage } from "./order-reports.ts";
import { reportLeftOverPower, reportTurnBegins, reportTurnEnds } from "./reports.ts";
import { tidy } from "./tidy.ts";
import { reportClosedRecord } from "./undo-reports.ts";

/** A stage is named for whoever wants to see the board after it. */
interface Stage extends Step<(world: World, keys: Keys) => void> {
  readonly name: string;
  readonly clause: ClauseId;
}

function stage(clause: ClauseId, name: string, { needs, given, run }: Step<Stage["run"]>): Stage {
  return { needs, given, run, name, clause };
}

/** The first half of a turn. A tick under LEVEL IS AUTO plays it once for each such rule. */
const MOVING_STAGES: readonly Stage[] = [
  stage("baba.order.stored-float", "status", always(refreshStatus)),
  stage("baba.level.you", "level steering", when(["you", "you2"], steerLevel)),
  stage("baba.order.movement", "movement", always(moveObjects)),
  stage("baba.order.rereads", "reading", always(commitAndRead)),
  stage("baba.change.transform", "transformation", always(transformObjects)),
  stage(
    "baba.order.after-movement",
    "follow, back and tele",
    when(["follow", "back", "tele", "shift"], followRewindAndTeleport),
  ),
  stage("baba.move.select", "select", always(jumpToLandings)),
];

/** The second half. Nothing ends a turn early, neither a win nor a doom. */
const SETTLING_STAGES: readonly Stage[] = [
  stage("baba.order.rereads", "tidy", always(commitTidyAndRead)),
  stage("baba.fall.order", "first fall", always(fall)),
  stage("baba.order.direction-properties", "facing", always(refreshFacing)),
  stage("baba.fall.order", "second fall", always(fall)),
  stage("baba.level.rule-order", "level effects", always(applyLevelEffects)),
  stage("baba.destroy.order", "effects", always(applyEffects)),
  stage("baba.level.transform", "level transformation", always(transformLevel)),
  stage("baba.order.rereads", "tidy", always(commitTidyAndRead)),
  stage("baba.order.condition-refresh", "hiding", always(hideAndCallRolls)),
];

export function playTurn(world: World, keys: Keys): void {
  openTurn(world, keys);
  withinBudget(world, () => {
    for (let repeats = Math.max(world.state.autoCount, 1); repeats > 0; repeats--) {
      world.scratch.cutShort = false;
      for (const stage of MOVING_STAGES) if (!world.scratch.cutShort) playStage(world, stage, keys);
    }
    for (const stage of SETTLING_STAGES) playStage(world, stage, keys);
  });
  if (world.events) reportUnreadWords(world, world.events);
  if (world.events) reportTurnEnds(world, world.events, keys);
  if (world.state.doom) destroyLevel(world);
  const record = world.history.current;
  world.history.close(world.state.idle, world.derived.tagsBearingOnRules);
  if (world.events) reportClosedRecord(world, world.events, record);
}

function openTurn(world: World, keys: Keys): void {
  const { state, derived } = world;
  if (world.events) reportLeftOverPower(world, world.events);
  state.idle = isWait(keys);
  for (const id of state.namedByUndo) state.stale ||= derived.bearingOnRules.has(id);
  state.namedByUndo = NOTHING;
  if (world.events) reportTurnBegins(world, world.events, keys);
}

function playStage(world: World, stage: Stage, keys: Keys): void {
  if (!isDue(world, stage)) return;
  const { table, history, events } = world;
  const entries = history.current.entries.length;
  stage.run(world, keys);
  if (events) reportStage(world, events, stage.name, table, entries);
  events?.stage(stage.clause, stage.name);
}

function transformObjects(world: World): void {
  planTransformations(world);
  commitAndRead(world);
}

function fall(world: World): void {
  dropFallers(world);
  commitAndRead(world);
}

function refreshFacing(world: World): void {
  refreshStatusAndFacing(world);
  faceLevel(world);
  listLevelTransformations(world);
}

function hideAndCallRolls(world: World): void {
  refreshHidden(world);
  world.state.dice = undefined;
  callRolls(world);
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

/** Quirk `baba.shift.removed-by-back`: pads and shifters are listed first, so one that BACK takes away still acts. */
function followRewindAndTeleport(world: World): void {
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
  dropRules(world);
  world.state.ruin = world.state.doom;
  world.state.doom = undefined;
}
