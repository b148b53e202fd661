import type { Unit } from "../board/things.ts";
import type { Rule } from "../table/rule.ts";
import { wording } from "../table/wording.ts";
import type { BabaObject, BabaState } from "../types.ts";
import { statusOf } from "./outcome.ts";
import type { World } from "./world.ts";

/** What the protocol shows of a world. */
export function snapshotOf(world: World): BabaState {
  const { board, level, bonus, into } = world.state;
  const status = statusOf(world);
  return {
    status,
    ...(status === "transformed" && { into: [...into] }),
    objects: board.units.map(objectOf),
    level: { x: level.x, y: level.y, dir: level.facing.name },
    bonus,
    rules: listedRules(world),
  };
}

export function objectOf({ name, tile, facing, role }: Unit): BabaObject {
  const object = { name, x: tile.x, y: tile.y, dir: facing.name };
  if (role === undefined) return object;
  return role === "path" ? { ...object, path: true } : { ...object, icon: role };
}

/** The lines of the pause screen: every written rule and mimic copy of which some word is visible. */
function listedRules(world: World): string[] {
  const { listed, shownWith } = world.table;
  return listed.filter((rule) => isVisible(world, rule) && isVisible(world, shownWith.get(rule) ?? rule)).map(wording);
}

export function isVisible({ state: { hidden } }: World, { words }: Rule): boolean {
  return words.some((units) => units.some(({ id }) => !hidden.has(id)));
}
