import { addTo } from "../../board/collections.ts";
import { type Direction, NONE, NUDGES } from "../../board/direction.ts";
import { type Empty, isPresentObject, type Thing, type Tile } from "../../board/things.ts";
import type { ClauseId } from "../../clauses.ts";
import { facingOf } from "../../queries/empty-facing.ts";
import { afterReverse, count, is, isPlayer, isSafe, touching } from "../../queries/query.ts";
import { hasLock, isLockedOneWay, stickingWord } from "../../queries/stuck.ts";
import type { Facing } from "../../types.ts";
import type { Events } from "../../world/events.ts";
import type { World } from "../../world/world.ts";
import { bounces, type Cause, isSelfMoving, isSteered, LATE, type Mover, SELF_MOVING } from "../mover.ts";
import type { Effort, View } from "../view.ts";
import { notesOf } from "./notes.ts";
import { reportObstacle } from "./obstacles.ts";
import { reportMove } from "./rounds.ts";

const EMPTY_CLAUSES: Readonly<Record<Cause, ClauseId>> = {
  you: "baba.empty.you",
  you2: "baba.empty.you",
  move: "baba.empty.move",
  auto: "baba.empty.move",
  chill: "baba.empty.move",
  nudge: "baba.empty.nudge",
  fear: "baba.empty.fear",
  shift: "baba.word.shift",
};

function wordOf({ cause, sent }: Mover) {
  return cause === "nudge" ? (`nudge${sent.name as Exclude<Facing, "none">}` as const) : cause;
}

/** The clauses that have a say in every attempt of a mover, however it ends. */
function reportEffort({ world }: Effort, events: Events, mover: Mover): void {
  const { thing, cause } = mover;
  const isObject = thing.sort === "object";
  events.weigh(thing, () => ({
    "baba.word.reverse": count(world, thing, "reverse") > 0,
    "baba.move.reverse": isObject && count(world, thing, "reverse") > 0,
    "baba.empty.reverse": !isObject && count(world, thing, "reverse") > 0,
    "baba.move.nudge": isObject && cause === "nudge",
    "baba.shift.carries": cause === "shift",
    "baba.hold.begins-late":
      isObject &&
      world.history.turnNumber === 1 &&
      touching(world, thing).some((other) => is(world, other, "hold") || is(world, thing, "hold")),
    "baba.move.sleep": is(world, thing, "sleep"),
    "baba.locked.you": isSteered(cause) && hasLock(world, thing),
    "baba.locked.mover": isSelfMoving(cause) && hasLock(world, thing),
    "baba.locked.carried": cause === "nudge" && hasLock(world, thing),
  }));
}

/** A mover is about to go. One that is an empty, or is gone, is reported only if that does something. */
export function reportStep(
  effort: Effort,
  events: Events,
  mover: Mover,
  view: View,
  followers: readonly Thing[],
): void {
  const { world, direction } = effort;
  const { thing, cause } = mover;
  const behind = world.board.at(thing.tile.x - direction.dx, thing.tile.y - direction.dy);
  addTo(notesOf(world).round.departures, behind, direction);
  reportLookBehind(world, events, thing, behind, direction);
  const isReal = isPresentObject(thing);
  const swaps = (): boolean => view.units.some((unit) => is(world, unit, "swap") || is(world, thing, "swap"));
  if (!isReal && view.pushables.length + view.contacts.length + followers.length === 0 && !events.detect(swaps)) return;

  const word = wordOf(mover);
  if (thing.sort === "empty") reportEmptyStep(effort, events, mover, thing);
  else if (isReal) reportMove(world, events, `baba.word.${word}`, { how: "stepped", thing, direction }, word);
  else events.quirk("baba.move.destroyed-mover", thing);
  reportEffort(effort, events, mover);
  events.quirk(
    "baba.locked.self-movers",
    thing,
    () => isSelfMoving(cause) && stickingWord(world, thing, direction) === direction.locked,
  );
  events.applied("baba.move.swap-unblocks", [thing, ...view.walls], view.walls.length > 0);
}

function reportEmptyStep({ world, direction }: Effort, events: Events, mover: Mover, empty: Empty): void {
  const { cause } = mover;
  const word = wordOf(mover);
  reportMove(world, events, EMPTY_CLAUSES[cause], { how: "stepped", thing: empty, direction }, word);
  events.applied(`baba.word.${word}`, empty);
  if (cause === "chill" && world.ruleset.has["baba.empty.chill-facing"]) {
    events.quirk("baba.empty.chill-facing", empty, () => facingOf(world, empty) !== NONE);
  }
  // An object would go as many tiles as it has urges.
  events.quirk("baba.empty.one-tile", empty, () => {
    const urges = [...SELF_MOVING, ...NUDGES.keys()].map((property) => count(world, empty, property));
    return urges.reduce((total, more) => total + more, Number(!world.state.idle && isPlayer(world, empty))) > 1;
  });
}

/** What is PULL behind a mover, and yet does not follow. */
function reportLookBehind(world: World, events: Events, puller: Thing, behind: Tile, direction: Direction): void {
  if (!world.table.uses("pull")) return;
  const { empty } = behind;
  events.quirk(
    "baba.empty.pull-locked",
    empty,
    () => behind.isEmpty && is(world, empty, "pull") && isLockedOneWay(world, empty, direction),
  );
  events.applied("baba.empty.pull", empty, () => behind.isEmpty && is(world, empty, "pull"));
  for (const unit of behind.units) {
    events.applied(
      "baba.pull.moving-object",
      [unit, puller],
      () => unit.destinations.length > 0 && is(world, unit, "pull"),
    );
  }
}

/** A mover has to wait for a later pass. */
export function reportPutOff(world: World, events: Events, { thing }: Mover, { walls, pushables }: View): void {
  const { moving } = notesOf(world).round;
  const ahead = [...walls, ...pushables].filter((other) => other.sort === "object" && moving.has(other));
  events.applied("baba.move.ranks", thing, moving.size > 1 && thing.sort === "object");
  events.applied("baba.basics.solid-line", [thing, ...ahead], ahead.length > 0);
}

/** A mover is about to turn around. */
export function reportBounce(world: World, events: Events, mover: Mover, heading: Direction): void {
  const { thing, cause } = mover;
  const direction = events.detect(() => afterReverse(world, thing, heading)) ?? heading;
  const clause = thing.sort === "object" ? "baba.move.bounce" : "baba.empty.move";
  reportObstacle({ world, direction, cause }, events, thing, "bounced", clause);
  events.applied("baba.move.weak-mover", thing, () => is(world, thing, "weak"));
}

export function reportGivingUp(effort: Effort, events: Events, mover: Mover, followers: readonly Thing[]): void {
  const { world } = effort;
  const { thing, cause, rank } = mover;
  const word = wordOf(mover);
  reportObstacle(effort, events, thing, "blocked");
  reportEffort(effort, events, mover);
  events.applied(`baba.word.${word}`, thing);
  events.applied(EMPTY_CLAUSES[cause], thing, thing.sort === "empty");
  events.applied(
    "baba.basics.pile-up",
    thing,
    isSteered(cause) && thing.sort === "object" && notesOf(world).round.moving.size > 1,
  );
  events.applied("baba.pull.needs-step", [thing, ...followers], followers.length > 0);
  events.applied("baba.move.weak-mover", thing, () => is(world, thing, "weak") && isSafe(world, thing));
  events.quirk("baba.move.late-no-bounce", thing, rank === LATE && bounces(mover));
}

export function reportBreaking(events: Events, thing: Thing): void {
  events.emit(thing.sort === "object" ? "baba.move.weak-mover" : "baba.empty.weak", "destroyed", thing, {
    word: "weak",
  });
  events.applied("baba.word.weak", thing);
  events.applied("baba.move.destruction", thing);
}
