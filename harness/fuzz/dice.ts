import fc from "fast-check";

const BATCH = 20;

/** Draws from fast-check's source of chance, for generators whose later choices depend on the earlier ones. */
export class Dice {
  readonly #random: fc.Random;

  constructor(random: fc.Random) {
    this.#random = random;
  }

  /** Both bounds are included. */
  int(least: number, most: number): number {
    return this.#random.nextInt(least, most);
  }

  chance(probability: number): boolean {
    return this.#fraction() < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.int(0, items.length - 1)] as Item;
  }

  /** At least one weight must be above 0. */
  weighted<Item>(choices: readonly (readonly [weight: number, item: Item])[]): Item {
    const possible = choices.filter(([weight]) => weight > 0);
    let left = this.#fraction() * possible.reduce((sum, [weight]) => sum + weight, 0);
    for (const [weight, item] of possible) {
      left -= weight;
      if (left < 0) return item;
    }
    return possible.at(-1)?.[1] as Item;
  }

  /** Up to `count` different items in a random order, in which the heavier tend to come first. */
  some<Item>(items: readonly Item[], count: number, weightOf: (item: Item) => number = () => 1): Item[] {
    const keyed = items.map((item) => ({ item, key: this.#fraction() ** (1 / weightOf(item)) }));
    return keyed
      .sort((a, b) => b.key - a.key)
      .slice(0, count)
      .map(({ item }) => item);
  }

  times<Item>(least: number, most: number, make: (index: number) => Item): Item[] {
    return Array.from({ length: this.int(least, most) }, (_, index) => make(index));
  }

  #fraction(): number {
    return this.int(0, 2 ** 30 - 1) / 2 ** 30;
  }
}

/** fast-check hands its source of chance to an arbitrary alone. */
class AnyDice extends fc.Arbitrary<Dice> {
  generate(random: fc.Random): fc.Value<Dice> {
    return new fc.Value(new Dice(random), undefined);
  }

  canShrinkWithoutContext(_value: unknown): _value is Dice {
    return false;
  }

  shrink(): fc.Stream<fc.Value<Dice>> {
    return fc.Stream.nil();
  }
}

/** Dice without end. The same seed gives the same ones, and neighbouring seeds share none. */
export function* diceFrom(seed: number): Generator<Dice, never> {
  const [seeds] = fc.sample(fc.infiniteStream(fc.noBias(fc.integer()), { noHistory: true }), { seed, numRuns: 1 });
  for (;;) yield* fc.sample(new AnyDice(), { seed: seeds?.next().value, numRuns: BATCH });
}
