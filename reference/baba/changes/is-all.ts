import { NONE } from "../board/direction.ts";
import { objectNameOf } from "../board/names.ts";
import { isIcon, isText, type Subject, type Unit } from "../board/things.ts";
import { meets } from "../queries/meets.ts";
import { emptiesUnder, unitsUnder } from "../queries/query.ts";
import { plain, type Rule } from "../table/rule.ts";
import { ordinaryNouns } from "../world/nouns.ts";
import type { World } from "../world/world.ts";
import { create } from "./create.ts";
import { destroyInTurn } from "./destroy.ts";

/** X IS ALL: beside each object appears one of every noun that its tile lacks. Text and icons are used up by it. */
export function becomeAll(world: World, rule: Rule): void {
  if (rule.subject.word === "empty") {
    fillEmptiesWithAll(world, rule);
    return;
  }
  const spent: Unit[] = [];
  for (const source of unitsUnder(world, rule)) {
    if (!world.scratch.fresh.has(source) && spawnMissingNouns(world, source) && (isText(source) || isIcon(source)))
      spent.push(source);
  }
  destroyInTurn(world, spent);
}

/** Whether a rule "subject IS NOT noun" holds. */
export function isDenied(world: World, subject: Subject, kind: string, noun: string): boolean {
  return world.table.denials(plain(kind), "is", noun).some((denial) => meets(world, denial, subject));
}

/** Tells whether it made anything. */
function spawnMissingNouns(world: World, source: Unit): boolean {
  world.events?.needs("baba.change.all", "transform");
  const { kind, tile } = source;
  const before = tile.units.length;
  for (const noun of ordinaryNouns(world)) {
    if (noun === kind || isDenied(world, source, kind, noun)) continue;
    if (!world.board.on(tile).some((unit) => unit.kind === noun && !unit.broken)) {
      create(world, objectNameOf(noun), tile, source.facing);
    }
  }
  return tile.units.length > before;
}

/** Quirks `baba.empty.all-no-facing` and `baba.empty.all-ignores-not`: every noun appears, and with no facing. */
function fillEmptiesWithAll(world: World, rule: Rule): void {
  world.observer?.fillingEmpties(rule);
  // Quirk `baba.empty.not-all-asks-level`: the conditions of EMPTY IS NOT ALL are tested for the whole level.
  if (isDenied(world, world.level, "empty", "all")) return;
  for (const { tile } of emptiesUnder(world, rule)) {
    if (world.scratch.emptied.has(tile)) continue;
    for (const noun of ordinaryNouns(world)) create(world, objectNameOf(noun), tile, NONE);
    world.events?.needs("baba.empty.all", "transform");
    world.observer?.filledWithAll(tile);
  }
}
