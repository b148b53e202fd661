import { type Direction, NONE } from "../board/direction.ts";
import { objectNameOf } from "../board/names.ts";
import { isIcon, isText, type Thing, type Unit } from "../board/things.ts";
import { facingOrRandom } from "../queries/empty-facing.ts";
import { emptiesDespiteBroken, isDenied, isFindable, unitsUnder } from "../queries/query.ts";
import type { Rule } from "../table/rule.ts";
import { ordinaryNouns } from "../world/nouns.ts";
import type { World } from "../world/world.ts";
import { create } from "./create.ts";
import { reportAllSource, reportFillWithAll } from "./creation-reports.ts";
import { destroyInTurn } from "./destroy.ts";

/** X IS ALL: beside a source appears one of every noun that its tile lacks. Tells whether anything did. */
export function makeOneOfEverything(world: World, source: Thing): boolean {
  if (world.events) reportAllSource(world, world.events, source);
  const { kind, tile } = source;
  let facing: Direction | undefined;
  for (const noun of ordinaryNouns(world)) {
    if (noun === kind || isDenied(world, source, noun)) continue;
    if (world.board.on(tile).some((unit) => unit.kind === noun && isFindable(world, unit))) continue;
    facing ??= source.sort === "empty" ? facingOrRandom(world, source) : source.facing;
    create(world, "all", source, objectNameOf(noun), facing);
  }
  return facing !== undefined;
}

/** Text and icons do not outlast making something by IS ALL. */
export function isUsedUpByAll(unit: Unit): boolean {
  return isText(unit) || isIcon(unit);
}

/** Where X IS ALL is no outcome, each such rule is a job, worked out on the board as the commit finds it. */
export function doAllJob(world: World, rule: Rule): void {
  if (rule.subject.word === "empty") {
    fillEmptiesWithAll(world, rule);
    return;
  }
  const spent: Unit[] = [];
  for (const source of unitsUnder(world, rule)) {
    world.events?.applied("baba.change.all", source, world.scratch.fresh.has(source));
    if (world.scratch.fresh.has(source) || !makeOneOfEverything(world, source) || !isUsedUpByAll(source)) continue;
    world.events?.emit("baba.change.text-is-all", "destroyed", source, { word: "all" });
    spent.push(source);
  }
  destroyInTurn(world, spent);
}

/**
 * Quirk `baba.empty.not-all-asks-level`: before each empty, EMPTY IS NOT ALL is tested for the whole level.
 * Quirks `baba.empty.all-no-facing` and `baba.empty.all-ignores-not`: every noun appears, and with no facing.
 */
function fillEmptiesWithAll(world: World, rule: Rule): void {
  for (const empty of emptiesDespiteBroken(world, rule)) {
    if (world.scratch.emptied.has(empty.tile)) {
      world.events?.applied("baba.empty.all", empty);
    } else if (isDenied(world, world.level, "all", "empty")) {
      world.events?.quirk("baba.empty.not-all-asks-level", empty);
    } else {
      if (world.events) reportFillWithAll(world, world.events, rule, empty);
      for (const noun of ordinaryNouns(world)) create(world, "all", empty, objectNameOf(noun), NONE);
      world.events?.quirk(
        "baba.empty.all-no-facing",
        empty,
        empty.tile.units.some(({ facing }) => facing === NONE),
      );
    }
  }
}
