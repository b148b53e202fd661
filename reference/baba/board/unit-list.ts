import type { Unit } from "./things.ts";

/** Objects in ID order. What it hands out never changes, so a loop over that may add and remove objects. */
export class UnitList {
  /** The number of those that are not gone. */
  size = 0;
  /** Those that are gone are struck out only at the next look. */
  #units: Unit[] = [];
  #handedOut = false;

  get units(): readonly Unit[] {
    if (this.#units.length > this.size) this.#renew();
    this.#handedOut = true;
    return this.#units;
  }

  add(unit: Unit): void {
    // A list that nobody looks at must not keep the dead for ever.
    if (this.#handedOut || this.#units.length > 2 * this.size) this.#renew();
    this.#units.push(unit);
    this.size++;
  }

  /** One of them has gone. */
  lose(): void {
    this.size--;
  }

  #renew(): void {
    this.#units = this.#units.filter(({ gone }) => !gone);
    this.#handedOut = false;
  }
}
