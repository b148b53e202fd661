import { type Direction, NONE } from "../board/direction.ts";
import { KIND_NUMBERS } from "../board/names.ts";
import type { Nobody, Tile, Unit } from "../board/things.ts";
import { facingOf } from "../queries/empty-facing.ts";
import { meets } from "../queries/meets.ts";
import { is, isSolid } from "../queries/query.ts";
import type { Inquiry, Term } from "../table/rule.ts";
import type { World } from "../world/world.ts";
import { Claims } from "./claims.ts";
import { isBeingOriented } from "./facing.ts";
import type { Answer, Test } from "./test.ts";

/**
 * Whether every argument of SEEING is satisfied.
 * Quirk `baba.empty.seeing-count`: one empty in sight serves every EMPTY, and every NOT EMPTY too.
 * Quirk `baba.cond.seeing-not-felt`: FEELING and POWERED mark a rule as visited before they test it.
 */
export function seeing(test: Test, args: readonly Term[], not: boolean): Answer {
  if (test.revisited || isBeingOriented(test)) return "abort";
  const { world, subject } = test;
  const direction = facingOf(world, subject);
  if (direction === NONE && !not) return "abort";
  const inquiry = test.inquiry(0);
  const isUnseen = not ? isHiddenFromNotSeeing : isHiddenFromSeeing;
  const sight = tilesInSight(world, subject.tile, direction, inquiry).map(({ units }) =>
    units.filter((unit) => !isUnseen(world, unit, inquiry)),
  );
  world.observer?.saw(args, sight);
  const claims = new Claims(test, sight.flat());
  return args.every((arg) => (arg.word === "empty" ? sight.some((seen) => seen.length === 0) : claims.claim(arg)));
}

/** With no facing the game looks at the subject's own tile for ever. Here it looks once. */
function tilesInSight(world: World, from: Tile, direction: Direction, inquiry: Inquiry): Tile[] {
  if (direction === NONE) return [from];
  const tiles: Tile[] = [];
  for (let tile = world.board.next(from, direction); tile.inside; tile = world.board.next(tile, direction)) {
    world.budget.spend(5 * (1 + tile.units.length));
    tiles.push(tile);
    if (tile.units.some((unit) => isOpaque(world, unit, inquiry))) break;
  }
  return tiles;
}

function isOpaque(world: World, unit: Unit, inquiry: Inquiry): boolean {
  return isSolid(world, unit, inquiry) && !is(world, unit, "hide", inquiry) && !is(world, unit, "phantom", inquiry);
}

function isHiddenFromSeeing(world: World, unit: Unit, inquiry: Inquiry): boolean {
  return is(world, unit, "hide", inquiry);
}

/** Quirk `baba.cond.not-seeing-hide`: NOT SEEING tests an object's HIDE rules on nobody, at the corner of the border. */
function isHiddenFromNotSeeing(world: World, unit: Unit, inquiry: Inquiry): boolean {
  const nobody: Nobody = { sort: "nobody", kind: "", kindNumber: KIND_NUMBERS[""], tile: world.level.tile };
  const hidden = world.table.withFor("hide", unit.kind).some((rule) => meets(world, rule, nobody, inquiry));
  world.observer?.mistookForNobody(unit, hidden, inquiry);
  return hidden;
}
