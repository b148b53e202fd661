import { meets } from "../conditions/list.ts";
import { emptiesUnder, unitsUnder } from "../rules/query.ts";
import { plain, type Rule } from "../rules/rule.ts";
import { NONE } from "../world/direction.ts";
import { objectNameOf } from "../world/names.ts";
import { isIcon, isText, type Subject, type Unit } from "../world/things.ts";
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
    if (!source.fresh && spawnMissingNouns(world, source) && (isText(source) || isIcon(source))) spent.push(source);
  }
  destroyInTurn(world, spent);
}

/** Whether a rule "subject IS NOT noun" holds. */
export function isDenied(world: World, subject: Subject, kind: string, noun: string): boolean {
  return world.table.denials(plain(kind), "is", noun).some((denial) => meets(world, denial, subject));
}

/** Tells whether it made anything. */
function spawnMissingNouns(world: World, source: Unit): boolean {
  world.observer.transformed();
  const { kind, tile } = source;
  const before = tile.units.length;
  for (const noun of world.ordinaryNouns()) {
    world.budget.spend(tile.units.length);
    if (noun === kind || isDenied(world, source, kind, noun)) continue;
    if (!tile.units.some((unit) => unit.kind === noun && !unit.broken)) {
      create(world, objectNameOf(noun), tile, source.facing);
    }
  }
  return tile.units.length > before;
}

/** Quirks `baba.empty.all-no-facing` and `baba.empty.all-ignores-not`: every noun appears, and with no facing. */
function fillEmptiesWithAll(world: World, rule: Rule): void {
  world.observer.fillingEmpties(rule);
  // Quirk `baba.empty.not-all-asks-level`: the conditions of EMPTY IS NOT ALL are tested for the whole level.
  if (isDenied(world, world.level, "empty", "all")) return;
  for (const { tile } of emptiesUnder(world, rule)) {
    if (world.emptied.has(tile)) continue;
    for (const noun of world.ordinaryNouns()) create(world, objectNameOf(noun), tile, NONE);
    world.observer.filledWithAll(tile);
  }
}
