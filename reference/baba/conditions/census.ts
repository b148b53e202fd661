import type { Term } from "../table/rule.ts";
import type { Test } from "./test.ts";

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
    const isCounted = subject.sort === "object" && subject.kind === kind && !subject.gone;
    return world.board.count(kind) - Number(isCounted) - (this.#claimed.get(kind) ?? 0);
  }

  /** The kinds that suit an argument. */
  kindsFor({ word, not }: Term): string[] {
    if (!not) return [word];
    const { world } = this.#test;
    return world.inHashOrder(world.board.kinds().filter((kind) => kind !== word));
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
