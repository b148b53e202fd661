import type { Direction } from "../board/direction.ts";
import type { Unit } from "../board/things.ts";
import type { Rule } from "../table/rule.ts";
import type { Events } from "../world/events.ts";
import { isVisible } from "../world/snapshot.ts";
import type { World } from "../world/world.ts";

// The events of what is stored at set points. Nothing here changes the game.

export function reportTurning(world: World, events: Events, unit: Unit, quarters: number): void {
  const word = quarters > 0 ? "turn" : "deturn";
  const direction = unit.facing.turned(quarters);
  reportTiming(world, events, unit);
  if (direction !== unit.facing) events.emit(`baba.word.${word}`, "turned", unit, { word, direction });
}

export function reportElection(world: World, events: Events, unit: Unit, direction: Direction): void {
  const word = direction.name;
  events.applied("baba.order.direction-properties", unit);
  events.applied("baba.facing.five", unit, word === "none");
  if (word === "none" || direction === unit.facing) return;
  reportTiming(world, events, unit);
  events.emit(`baba.word.${word}`, "turned", unit, { word, direction });
}

/** An object is about to be turned by its rules. When that happens matters if it has moved or appeared in this turn. */
function reportTiming({ history, budget }: World, events: Events, unit: Unit): void {
  events.weigh(unit, () => {
    const { entries } = history.current;
    budget.spend(entries.length);
    const last = entries.findLast((entry) => entry.type !== "marks" && "tag" in entry && entry.tag === unit.tag);
    return { "baba.facing.timing": last !== undefined, "baba.facing.spawn": last?.type === "creation" };
  });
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
