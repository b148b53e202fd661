import { NOTHING, plus } from "../board/collections.ts";
import { commit } from "../world/deferred.ts";
import { doom } from "../world/outcome.ts";
import { PushMemory } from "../world/push-memory.ts";
import type { World } from "../world/world.ts";
import { attempt } from "./attempt.ts";
import { Bookings } from "./haul.ts";
import { LATE, type Mover, PUSHING, WALKING } from "./mover.ts";
import { settleBookings } from "./pass.ts";
import { reportPhase, reportRoundBegins, reportRoundEnds } from "./reports/rounds.ts";

const TOO_MANY_ATTEMPTS = 15_000;

/** Plays rounds, in each of which every mover tries one step, until no steps are left. */
export function playPhase(world: World, enlisted: readonly Mover[]): void {
  if (world.events) reportPhase(world, world.events, enlisted);
  for (let movers = enlisted; movers.length > 0; ) {
    if (lowestRank(movers) === LATE) world.scratch.sinceTidy.pushMemory = new PushMemory();
    if (world.events) reportRoundBegins(world, world.events, movers);
    const finished = playRound(world, movers);
    if (world.events) reportRoundEnds(world, world.events);
    if (world.scratch.cutShort) return;
    commit(world);
    movers = NOTHING;
    for (const mover of finished) if (prepareNextStep(world, mover)) movers = plus(movers, mover);
  }
}

/** Quirk `baba.move.late-no-bounce`: a mover that did more than walk is left past the rank at which it would turn. */
function prepareNextStep(world: World, mover: Mover): boolean {
  if (--mover.steps === 0) return false;
  world.events?.quirk("baba.empty.fear-steps", mover.thing, mover.thing.sort === "empty");
  if (mover.thing.sort === "empty" && mover.went) {
    // Quirk `baba.empty.fear-steps`: only an empty that is afraid has further steps, and it takes them from here.
    mover.thing = world.board.next(mover.thing.tile, mover.went).empty;
    mover.sent = mover.went;
  }
  mover.went = undefined;
  if (mover.rank !== WALKING) mover.rank = LATE;
  else if (mover.cause === "shift" && mover.thing.sort === "object") mover.sent = mover.thing.facing;
  return true;
}

/** What the passes of one round share. */
interface Round {
  /** In the order in which they finished. */
  finished: readonly Mover[];
  /** Those that have been put off as blocked since the way last cleared. Some may have finished since. */
  blocked: readonly Mover[];
}

/** Nothing changes position until the round is committed. Gives the movers in the order in which they finished. */
function playRound(world: World, movers: readonly Mover[]): readonly Mover[] {
  const round: Round = { finished: NOTHING, blocked: NOTHING };
  let unfinished = playPass(world, movers, round);
  while (unfinished.length > 0) {
    world.scratch.sinceTidy.pushMemory = new PushMemory();
    unfinished = playPass(world, unfinished, round);
  }
  return round.finished;
}

function lowestRank(movers: readonly Mover[]): number {
  let lowest = LATE;
  for (const { rank } of movers) if (rank < lowest) lowest = rank;
  return lowest;
}

/** Gives an attempt to each mover of the lowest rank, and returns those that have yet to finish. */
function playPass(world: World, movers: readonly Mover[], round: Round): readonly Mover[] {
  const lowest = lowestRank(movers);
  const bookings = new Bookings();
  let unfinished: readonly Mover[] = NOTHING;
  for (const mover of movers) {
    if (mover.rank !== lowest) {
      unfinished = plus(unfinished, mover);
      continue;
    }
    world.scratch.movement.attempts++;
    const progress = attempt(world, mover, bookings);
    mover.blocked = progress === "put off" && mover.rank > PUSHING;
    if (mover.blocked) round.blocked = plus(round.blocked, mover);
    if (progress === "put off") unfinished = plus(unfinished, mover);
    else round.finished = plus(round.finished, mover);
    if (progress === "went" && lowest > WALKING) startAfresh(round);
  }
  settleBookings(world, bookings.steps);
  if (world.scratch.movement.attempts < TOO_MANY_ATTEMPTS) return unfinished;
  doom(world, "too-complex", "baba.limit.movement-attempts");
  world.scratch.cutShort = true;
  return NOTHING;
}

/** Someone who had to push or wait has gone, so the way may have cleared for the others. */
function startAfresh(round: Round): void {
  for (const mover of round.blocked) if (mover.blocked) mover.rank = WALKING;
  round.blocked = NOTHING;
}
