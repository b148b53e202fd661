import { getOrAdd, NOTHING } from "../../board/collections.ts";
import { isPresentObject, type Thing } from "../../board/things.ts";
import { floats, is, isReversed, isSolid } from "../../queries/query.ts";
import { hasLock } from "../../queries/stuck.ts";
import type { Events } from "../../world/events.ts";
import type { Recollection } from "../../world/push-memory.ts";
import type { World } from "../../world/world.ts";
import type { Haul } from "../haul.ts";
import { lookAhead, lookBehind } from "../look.ts";
import { isSteered } from "../mover.ts";
import type { Effort, View } from "../view.ts";
import { notesOf } from "./notes.ts";
import { reportMove } from "./rounds.ts";

/** A push test has given a result, which it may have remembered. */
export function reportPushTest(effort: Effort, events: Events, thing: Thing, memory: Recollection): void {
  const { world, direction, cause } = effort;
  if (memory.passed === undefined) {
    notesOf(world).pushResults.add(memory);
  } else if (thing.tile.units.some((unit) => unit !== thing && unit.kind === thing.kind)) {
    events.quirk("baba.move.shared-push-result", thing, () => {
      const { border, walls, pushables } = lookAhead(world, thing, direction, cause);
      const isBlocked = border || walls.length > 0;
      return memory.passed ? isBlocked : !isBlocked && pushables.length === 0;
    });
  }
}

export function reportPushed(
  { world, direction, mover }: Haul,
  events: Events,
  thing: Thing,
  leader: Thing | undefined,
): void {
  const clause = thing.sort === "object" ? "baba.word.push" : "baba.empty.push";
  const pusher = leader ?? mover;
  if (!reportMove(world, events, clause, { how: "pushed", thing, direction }, "push", pusher) || thing.sort === "empty")
    return;
  events.weigh([thing, pusher], () => ({
    "baba.basics.push-chain": leader !== undefined,
    "baba.pull.pushed-pulls": is(world, pusher, "pull"),
    "baba.move.push":
      thing.facing !== direction ||
      thing.tile.units.length > 1 ||
      thing.floating !== floats(world, pusher) ||
      isReversed(world, thing),
    "baba.move.sleep": is(world, thing, "sleep"),
  }));
}

/** A thing finds its onward result remembered. That shows if what is ahead has been sent another way since. */
export function reportOnwardSkipped({ world, direction }: Haul, events: Events, pushables: readonly Thing[]): void {
  const { movesOf } = notesOf(world).round;
  const isDiverted = (thing: Thing): boolean =>
    thing.sort === "object" && (movesOf.get(thing)?.at(-1)?.direction ?? direction) !== direction;
  events.quirk("baba.move.onward-once", pushables, pushables.some(isDiverted));
}

export function reportShoveOfStack(world: World, events: Events, stack: readonly Thing[], gaveWay: boolean): void {
  const first = getOrAdd(notesOf(world).firstReports, stack, () => gaveWay);
  events.quirk("baba.move.last-shove-decides", stack, gaveWay !== first);
}

/** Only the first of a chain is tested. */
export function reportPullTest(haul: Haul, events: Events, thing: Thing, memory: Recollection): void {
  const { world, direction, cause, mover } = haul;
  const about = [thing, mover];
  const { pushResults, round } = notesOf(world);
  const companions = mover.tile.units.filter((unit) => unit !== mover && round.moving.has(unit));
  const isStacked = (): boolean => companions.some((unit) => isSolid(world, unit) || isSolid(world, mover));
  events.applied("baba.pull.stacked-movers", about, () => companions.length > 0 && !isStacked());
  events.quirk("baba.pull.stacked-pullers", about, () => !pushResults.has(memory) && isStacked());
  if (memory.passed) return;
  const walls =
    events.detect(() => lookAhead(world, thing, direction, cause).walls.filter((wall) => wall !== mover)) ?? NOTHING;
  events.emit("baba.word.pull", "blocked", [thing, ...walls], { word: "pull", direction });
  events.quirk(
    "baba.pull.first-blocked",
    about,
    walls.some((wall) => !round.moving.has(wall)),
  );
  events.quirk("baba.pull.failed-push-remembered", about, walls.length === 0 && pushResults.has(memory));
}

/** A mover is about to pull. */
export function reportPull(
  { world, mover, cause, direction }: Haul,
  events: Events,
  followers: readonly Thing[],
): void {
  const { pulls } = notesOf(world);
  const about = [mover, ...followers];
  pulls.set(mover, (pulls.get(mover) ?? 0) + 1);
  events.applied(
    "baba.pull.any-mover",
    about,
    !isSteered(cause) || (mover.sort === "object" && mover.facing !== direction),
  );
  events.applied("baba.pull.every-step", about, (pulls.get(mover) as number) > 1);
}

export function reportPulled(haul: Haul, events: Events, thing: Thing, leader: Thing): void {
  const { world, direction, mover } = haul;
  const clause = thing.sort === "object" ? "baba.word.pull" : "baba.empty.pull";
  if (!reportMove(world, events, clause, { how: "pulled", thing, direction }, "pull", leader) || thing.sort === "empty")
    return;
  const movesOfLeader = notesOf(world).round.movesOf.get(leader);
  const isBehindPushed = movesOfLeader?.some(({ how }) => how === "pushed") === true;
  events.quirk(
    "baba.pull.later-unblocked",
    [thing, leader],
    leader !== mover && isPresentObject(leader) && !movesOfLeader,
  );
  events.weigh([thing, leader], () => ({
    "baba.pull.follows": leader === mover,
    "baba.pull.chain":
      world.board.next(thing.tile, direction, -1).units.length > 0 || (leader !== mover && !isBehindPushed),
    "baba.locked.pulled": hasLock(world, thing),
    "baba.pull.pushed-pulls": isBehindPushed,
    "baba.pull.unhindered":
      thing.floating !== floats(world, leader) ||
      is(world, leader, "phantom") ||
      (["phantom", "sleep", "reverse"] as const).some((property) => is(world, thing, property)),
  }));
}

/** A thing has been dragged at the tile that its leader leaves. */
export function reportDrag(
  haul: Haul,
  events: Events,
  thing: Thing,
  leader: Thing,
  view: View,
  isClear: boolean,
): void {
  const { world } = haul;
  const about = [thing, leader];
  events.applied("baba.pull.pushes", [thing, ...view.pushables], view.pushables.length > 0);
  events.applied("baba.pull.contacts", about, isClear && view.contacts.length > 0);
  if (isClear) reportPulled(haul, events, thing, leader);
  const isTowed =
    notesOf(world)
      .round.movesOf.get(thing)
      ?.some(({ how }) => how === "pulled") === true;
  events.quirk("baba.pull.later-unblocked", about, !isClear && isTowed && thing.sort === "object");
}

/** A dragged thing finds its pulled mark set. */
export function reportPulledMark({ world, direction }: Haul, events: Events, thing: Thing): void {
  const { movesOf } = notesOf(world).round;
  const isWaiting = (): boolean => lookBehind(world, thing, direction).some((follower) => !movesOf.has(follower));
  if (world.ruleset.has["baba.pull.whole-chain"]) events.applied("baba.pull.whole-chain", thing, isWaiting);
  else events.quirk("baba.pull.third-once", thing, isWaiting);
}
