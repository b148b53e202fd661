import { emptiesUnder } from "../rules/query.ts";
import type { Condition, Conditional, Rule } from "../rules/rule.ts";
import { forget, getOrAdd } from "../world/collections.ts";
import { isGroup } from "../world/names.ts";
import type { World } from "../world/world.ts";
import { type Inquiry, meets } from "./list.ts";

/** The conditions whose answer rests on other rules or on dice, and not only on the board. */
const CONSULTING = ["feeling", "powered", "seeing", "often", "seldom"];

/**
 * Whether anything at all meets some conditions. POWERED and the groups ask this on behalf of one object after another,
 * which would take time with the square of their number, so an answer is kept for as long as the board stays the same.
 */
export class Survey {
  readonly #answers = new Map<readonly Condition[], boolean>();
  #changes = 0;

  someObjectMeets(world: World, kind: string, rule: Conditional, inquiry: Inquiry): boolean {
    return this.#answer(world, rule, () => {
      for (const unit of world.board.ofKind(kind)) if (meets(world, rule, unit, inquiry)) return true;
      return false;
    });
  }

  someEmptyMeets(world: World, rule: Rule): boolean {
    const search = (): boolean => emptiesUnder(world, rule).length > 0;
    // An empty's facing comes from rules.
    return rule.conditions.some(({ word }) => word === "facing") ? search() : this.#answer(world, rule, search);
  }

  forget(): void {
    forget(this.#answers);
  }

  #answer(world: World, { conditions }: Conditional, search: () => boolean): boolean {
    if (world.table.uses("broken") || conditions.some(consultsRules)) return search();
    // Within a turn, every change to the board adds an object or an entry to the history.
    const changes = world.board.made + world.history.current.entries.length;
    if (changes !== this.#changes) this.forget();
    this.#changes = changes;
    return getOrAdd(this.#answers, conditions, search);
  }
}

function consultsRules({ word, args }: Condition): boolean {
  return CONSULTING.includes(word) || args.some((arg) => isGroup(arg.word));
}
