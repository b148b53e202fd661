import { type Direction, NONE } from "../board/direction.ts";
import { KIND_NUMBERS } from "../board/names.ts";
import type { Nobody, Tile, Unit } from "../board/things.ts";
import { meets } from "../queries/meets.ts";
import { is, isSolid } from "../queries/query.ts";
import { countOf, type Inquiry, type Term } from "../table/rule.ts";
import type { World } from "../world/world.ts";
import { Claims } from "./claims.ts";
import { facingFor } from "./facing.ts";
import type { Answer, Test } from "./test.ts";

/**
 * Whether every argument of SEEING is satisfied.
 * Quirk `baba.empty.seeing-count`: one empty in sight serves every EMPTY, and every NOT EMPTY too.
 */
export function seeing(test: Test, args: readonly Term[], forNot: boolean): Answer {
  if (isInCircle(test)) return "abort";
  const { world, subject } = test;
  const direction = facingFor(test, subject);
  world.events?.applied("baba.facing.five", subject, direction === NONE);
  const inquiry = test.inquiry(0);
  if (direction === NONE) return forNot ? seesAllWithoutFacing(test, inquiry) : "abort";
  const isUnseen = forNot ? isHiddenFromNotSeeing : isHiddenFromSeeing;
  const sight = tilesInSight(world, subject.tile, direction, inquiry).map(({ units }) =>
    units.filter((unit) => !isUnseen(world, unit, inquiry)),
  );
  const empties = sight.filter((seen) => seen.length === 0).length;
  world.events?.quirk("baba.empty.seeing-count", subject, empties > 0 && empties < countOf(args, "empty"));
  const claims = new Claims(test, sight.flat());
  return args.every((arg) => (arg.word === "empty" ? empties > 0 : claims.claim(arg)));
}

/** Quirk `baba.cond.seeing-not-felt`: FEELING and POWERED mark a rule as visited before they test it. */
function isInCircle(test: Test): boolean {
  return test.world.ruleset.has["baba.cond.seeing-not-felt"] ? test.revisited : test.isWithinItself;
}

/**
 * Quirk `baba.cond.not-seeing-no-facing`: the line of sight stays on the subject's own tile, and everything counts as
 * seen. Unless that tile is opaque the game looks at it for ever, and here the answer is the same.
 */
function seesAllWithoutFacing({ world, subject }: Test, inquiry: Inquiry): true {
  if (world.events) {
    const isStopped = (): boolean => subject.tile.units.some((unit) => isOpaque(world, unit, inquiry));
    world.events.quirk("baba.cond.not-seeing-no-facing", subject, isStopped);
    world.events.open("baba.cond.not-seeing-no-facing", "not-seeing-with-no-facing", () => !isStopped());
  }
  return true;
}

function tilesInSight(world: World, from: Tile, direction: Direction, inquiry: Inquiry): Tile[] {
  const tiles: Tile[] = [];
  for (let tile = world.board.next(from, direction); tile.inside; tile = world.board.next(tile, direction)) {
    tiles.push(tile);
    if (tile.units.some((unit) => isOpaque(world, unit, inquiry))) break;
  }
  return tiles;
}

export function isOpaque(world: World, unit: Unit, inquiry: Inquiry): boolean {
  return isSolid(world, unit, inquiry) && !is(world, unit, "hide", inquiry) && !is(world, unit, "phantom", inquiry);
}

function isHiddenFromSeeing(world: World, unit: Unit, inquiry: Inquiry): boolean {
  const hidden = is(world, unit, "hide", inquiry);
  world.events?.applied("baba.word.hide", unit, hidden);
  return hidden;
}

/** Quirk `baba.cond.not-seeing-hide`: NOT SEEING tests an object's HIDE rules on nobody, at the corner of the border. */
function isHiddenFromNotSeeing(world: World, unit: Unit, inquiry: Inquiry): boolean {
  const nobody: Nobody = { sort: "nobody", kind: "", kindNumber: KIND_NUMBERS[""], tile: world.level.tile };
  const hidden = world.table.withFor("hide", unit.kind).some((rule) => meets(world, rule, nobody, inquiry));
  world.events?.applied("baba.word.hide", unit, hidden);
  world.events?.quirk(
    "baba.cond.not-seeing-hide",
    unit,
    world.table.uses("hide") && (() => hidden !== is(world, unit, "hide", inquiry)),
  );
  return hidden;
}
