import type { Term } from "../rules/rule.ts";
import type { Test } from "./list.ts";

/** Serves arguments from the whole board. Only numbers matter there, so objects are claimed by kind. */
export class Census {
  readonly #test: Test;
  readonly #claimed = new Map<string, number>();

  constructor(test: Test) {
    this.#test = test;
  }

  /** The number of unclaimed objects of a kind, other than the subject. */
  available(kind: string): number {
    const { world, subject } = this.#test;
    const units = world.board.ofKind(kind);
    const others = subject.sort === "object" && units.has(subject) ? units.size - 1 : units.size;
    return others - (this.#claimed.get(kind) ?? 0);
  }

  /** The kinds that suit an argument. */
  kindsFor({ word, not }: Term): string[] {
    if (!not) return [word];
    const { world } = this.#test;
    const kinds = world.board.kinds();
    world.budget.spend(5 * kinds.length);
    return world.inHashOrder(kinds.filter((kind) => kind !== word));
  }

  /** Claims as many objects of some kinds as are wanted, or as there are. Tells whether there were enough. */
  claim(kinds: readonly string[], wanted: number): boolean {
    let lacking = wanted;
    for (const kind of kinds) {
      const taken = Math.min(lacking, this.available(kind));
      this.#claimed.set(kind, (this.#claimed.get(kind) ?? 0) + taken);
      lacking -= taken;
    }
    return lacking === 0;
  }
}
