import { getOrAdd } from "../board/collections.ts";

/** A set of visited rules. Each nested test takes a copy, so it is kept as bits, whose numbering all the copies share. */
export class Visits<Visited> {
  size: number;
  readonly #numbers: Map<Visited, number>;
  readonly #bits: number[];

  /** Empty, or a copy. */
  constructor(other?: Visits<Visited>) {
    this.size = other?.size ?? 0;
    this.#numbers = other ? other.#numbers : new Map();
    this.#bits = other ? other.#bits.slice() : [];
  }

  has(rule: Visited): boolean {
    const number = this.#numbers.get(rule);
    return number !== undefined && ((this.#bits[number >> 5] ?? 0) & (1 << number)) !== 0;
  }

  add(rule: Visited): this {
    if (this.has(rule)) return this;
    const number = getOrAdd(this.#numbers, rule, () => this.#numbers.size);
    this.#bits[number >> 5] = (this.#bits[number >> 5] ?? 0) | (1 << number);
    this.size++;
    return this;
  }
}
