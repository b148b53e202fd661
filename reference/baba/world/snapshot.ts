import type { Unit } from "../board/things.ts";
import type { Rule } from "../table/rule.ts";
import { wording } from "../table/wording.ts";
import type { BabaObject, BabaState } from "../types.ts";
import type { Events } from "./events.ts";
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

function isVisible({ state: { hidden } }: World, { words }: Rule): boolean {
  return words.some((units) => units.some(({ id }) => !hidden.has(id)));
}

/** Once the hidden objects are worked out: the rules whose being listed rests on them. */
export function reportHiddenRules(world: World, events: Events): void {
  const { table, state } = world;
  const hasHiddenWord = ({ words }: Rule): boolean => words.flat().some(({ id }) => state.hidden.has(id));
  if (state.hidden.size === 0) return;
  for (const rule of table.listed) {
    events.applied("baba.hide.rule-list", rule, hasHiddenWord(rule));
    if (rule.mimicked && world.ruleset.has["baba.hide.mimic-rule"]) {
      events.applied(
        "baba.hide.mimic-rule",
        rule,
        table.rules.some((other) => other.verb === "mimic" && !isVisible(world, other)),
      );
      const isShownWith = (mimic = rule): boolean => isVisible(world, rule) && isVisible(world, mimic);
      events.quirk(
        "baba.hide.mimic-last-digit",
        rule,
        isShownWith(table.shownWith.get(rule)) !== isShownWith(table.copiedBy.get(rule)),
      );
    }
  }
}
