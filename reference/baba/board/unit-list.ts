import type { Unit } from "./things.ts";

/** Objects in ID order. One that goes is struck out only at the next look, so a loop may remove what it visits. */
export class UnitList {
  /** The number of those that are not gone. */
  size = 0;
  #units: Unit[] = [];

  get units(): readonly Unit[] {
    if (this.#units.length > this.size) this.#units = this.#units.filter(({ gone }) => !gone);
    return this.#units;
  }

  add(unit: Unit): void {
    this.#units.push(unit);
    this.size++;
  }

  /** One of them has gone. */
  lose(): void {
    this.size--;
  }
}
