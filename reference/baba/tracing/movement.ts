import { type Direction, NONE } from "../board/direction.ts";
import type { TurnRecord } from "../board/history.ts";
import type { Empty, Subject, Thing, Unit } from "../board/things.ts";
import type { Contact } from "../movement/contacts.ts";
import { lookAhead, type View } from "../movement/look.ts";
import type { Cause, Mover } from "../movement/mover.ts";
import { pullablesBehind } from "../movement/pull.ts";
import { facingOf, towardNearest } from "../queries/empty-facing.ts";
import { meets } from "../queries/meets.ts";
import { toward } from "../queries/nearest.ts";
import { count, does, floats, holders, is, isReversed, isSafe, isSolid, isStuck, touching } from "../queries/query.ts";
import type { Property } from "../vocabulary.ts";
import { isWatched } from "../world/edits.ts";
import type { Keys } from "../world/keys.ts";
import type { World } from "../world/world.ts";
import type { Scene } from "./scene.ts";

// Hooks for moving and turning.

const SELF_MOVING: readonly (Cause & Property)[] = ["move", "auto", "chill"];
const MOVING: readonly Property[] = [...SELF_MOVING, "nudgeright", "nudgeup", "nudgeleft", "nudgedown"];

/** Whether it matters which way round LOCKED is taken. */
function isLockedOneWay(world: World, subject: Subject, direction: Direction): boolean {
  return isStuck(world, subject, direction) !== isStuck(world, subject, direction.opposite);
}

export function askedIfStuck(scene: Scene, subject: Subject, direction: Direction): void {
  const { world } = scene;
  scene.open(
    "reverse-locked",
    !world.ruleset.has["baba.locked.reverse"] &&
      isReversed(world, subject) &&
      isLockedOneWay(world, subject, direction),
  );
}

export function lookedAhead(scene: Scene, asker: Thing, direction: Direction): void {
  const { world } = scene;
  const { units, contacts } = lookAhead(world, asker, direction);
  const swapsBackward = (unit: Unit): boolean =>
    is(world, unit, "swap") && isSolid(world, unit) && isLockedOneWay(world, unit, direction);
  scene.quirk("locked.swap-reversed", units.some(swapsBackward));
  const crossesLayers = ({ type, thing }: Contact): boolean =>
    thing.sort === "empty" && type !== "crush" && floats(world, asker) !== floats(world, thing);
  scene.quirk("empty.float-ignored", asker.sort === "empty" && contacts.some(crossesLayers));
  const eatsOnOneTile = ({ kind, tile }: Unit): boolean =>
    does(world, asker, "eat", kind) !== does(world, tile.empty, "eat", kind);
  scene.quirk("empty.eat-tested-ahead", asker.sort === "empty" && units.some(eatsOnOneTile));
}

export function went(scene: Scene, mover: Mover, direction: Direction, view: View): void {
  const { world } = scene;
  const { thing, cause, steps } = mover;
  const behind = world.board.next(thing.tile, direction, -1);
  scene.departures.push({ tile: behind, direction });
  const pullsEmpty = behind.isEmpty && is(world, behind.empty, "pull");
  scene.quirk("empty.pull-locked", pullsEmpty && isLockedOneWay(world, behind.empty, direction));
  if (thing.sort === "empty" && !movesAnything(world, thing, direction, view)) return;
  scene.quirk("locked.self-movers", SELF_MOVING.some((word) => word === cause) && is(world, thing, direction.locked));
  if (thing.sort === "object") {
    scene.quirk("move.destroyed-mover", thing.gone && movesAnything(world, thing, direction, view));
    return;
  }
  scene.quirk("empty.chill-facing", cause === "chill" && facingOf(world, thing) !== NONE);
  const steered = !world.state.idle && (is(world, thing, "you") || is(world, thing, "you2"));
  const urges = MOVING.reduce((total, property) => total + count(world, thing, property), Number(steered));
  scene.quirk("empty.one-tile", steps > 1 || urges > 1);
}

function movesAnything(
  world: World,
  mover: Thing,
  direction: Direction,
  { pushables, contacts, units }: View,
): boolean {
  const swaps = units.some((unit) => is(world, unit, "swap") || is(world, mover, "swap"));
  return swaps || pushables.length + contacts.length + pullablesBehind(world, mover, direction).length > 0;
}

export function contactMade(scene: Scene, stepper: Thing, { type, thing }: Contact): void {
  const { world } = scene;
  if (thing.sort === "empty") {
    const alreadyGone = type === "unlock" && world.scratch.sinceTidy.destroyedEmpties.has(thing);
    scene.quirk("empty.open-shut-stack", alreadyGone && !isSafe(world, stepper));
  } else if (type !== "crush" && is(world, thing, "pull")) {
    scene.runDown.push({ tile: thing.tile, direction: toward(stepper.tile, thing.tile) });
  }
}

export function roundEnded(scene: Scene): void {
  const departures = scene.departures.splice(0);
  for (const { tile, direction } of scene.runDown.splice(0)) {
    scene.world.budget.spend(departures.length);
    scene.quirk(
      "pull.sandwich",
      departures.some((other) => other.tile === tile && other.direction === direction),
    );
  }
}

export function fled(scene: Scene, thing: Thing, direction: Direction | undefined): void {
  const { world } = scene;
  scene.open("fear-with-no-facing", direction === NONE);
  if (!direction) return;
  const { border, pushables } = lookAhead(world, thing, direction);
  scene.open("fear-obstacle", !world.ruleset.has["baba.move.fear-obstacles"] && (border || pushables.length > 0));
}

export function choseThreat(scene: Scene, score: number, topScore: number): void {
  scene.quirk("move.fear-last-threat", score < topScore);
}

export function scoredFear(scene: Scene, thing: Thing, feared: readonly string[]): void {
  const { width, height } = scene.world.board;
  const { x, y } = thing.tile;
  scene.quirk(
    "empty.fear-border",
    feared.includes("empty") && (x === 0 || y === 0 || x === width - 1 || y === height - 1),
  );
}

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

export function listedFaller(scene: Scene, unit: Unit): void {
  scene.open("reverse-fall", !scene.world.ruleset.has["baba.fall.reverse"] && isReversed(scene.world, unit));
}

/** BACK replays `replayed` entries. Whether it also sees those that its own stage has just written is not known. */
export function rewinding(scene: Scene, { tag }: Unit, record: TurnRecord, replayed: number): void {
  if (record !== scene.world.history.current) return;
  scene.world.budget.spend(record.entries.length);
  scene.open(
    "back-sees-itself",
    record.entries.filter((entry) => "tag" in entry && entry.tag === tag).length > replayed,
  );
}

export function shifterDying(scene: Scene, shifter: Unit): void {
  scene.quirk(
    "shift.doomed",
    touching(scene.world, shifter).some(({ facing }) => facing !== shifter.facing),
  );
}

/** That a pad destroyed by WEAK, SINK, MELT or DEFEAT sends nothing is a rule, `baba.tele.destroyed-first`. */
export function padDying(scene: Scene, pad: Unit): void {
  const { world } = scene;
  const isEaten = pad.tile.units.some((unit) => unit !== pad && does(world, unit, "eat", pad.kind));
  scene.quirk("tele.doomed", isEaten || is(world, pad, "open") || is(world, pad, "shut"));
}

export function placed(scene: Scene, unit: Unit): void {
  scene.quirk(
    "rules.word-unsupported-freeze",
    scene.wordObjects.get(unit)?.met === true && !isWatched(scene.world, unit),
  );
}

export function steeringYou(scene: Scene, { mode }: Keys): void {
  const { world } = scene;
  scene.quirk(
    "level.you2-fallback",
    mode === "second" && is(world, world.level, "you2") && holders(world, "you").length > 0,
  );
}
