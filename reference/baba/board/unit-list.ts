import type { Unit } from "./things.ts";

/** Objects in ID order. One that goes is struck out only at the next look, so a loop may remove what it visits. */
export class UnitList {
  /** The number of those that are not gone. */
  size = 0;
  #units: Unit[] = [];

  get units(): readonly Unit[] {
    if (this.#units.length > this.size) this.#strikeOut();
    return this.#units;
  }

  add(unit: Unit): void {
    this.#units.push(unit);
    this.size++;
  }

  /** One of them has gone. */
  lose(): void {
    // A list that nobody looks at must not keep the dead for ever.
    if (this.#units.length > 2 * this.size--) this.#strikeOut();
  }

  #strikeOut(): void {
    this.#units = this.size === 0 ? [] : this.#units.filter(({ gone }) => !gone);
  }
}
