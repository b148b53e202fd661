import { isText, type Tile, type Unit } from "../board/things.ts";
import { isHidden } from "../queries/query.ts";
import type { Term } from "../table/rule.ts";
import type { Events } from "../world/events.ts";
import type { Test } from "./test.ts";

/** Serves the arguments of one condition from the objects in view. No object serves twice, nor does the subject. */
export class Claims {
  readonly #test: Test;
  readonly #unclaimed: Unit[];
  #levelServed = false;

  constructor(test: Test, inView: readonly Unit[]) {
    this.#test = test;
    this.#unclaimed = inView.filter((unit) => unit !== test.subject);
  }

  /**
   * Quirk `baba.cond.two-negated-nouns`: an argument takes the first object that suits it, and never gives it back.
   * Quirk `baba.level.near-level`: the first LEVEL needs no object, since everything is in the level.
   */
  claim(arg: Term): boolean {
    if (arg.word === "level" && !arg.not && !this.#levelServed) {
      this.#levelServed = true;
      return true;
    }
    this.#test.world.budget.spend(this.#unclaimed.length);
    const index = this.#unclaimed.findIndex((unit) => suits(unit, arg));
    if (index < 0) return false;
    const [claimed] = this.#unclaimed.splice(index, 1) as [Unit];
    if (this.#test.world.events) reportClaim(this.#test, this.#test.world.events, claimed);
    return true;
  }

  /** Claims whatever is left, and tells how many objects that was. */
  claimRest(): number {
    return this.#unclaimed.splice(0).length;
  }
}

function reportClaim({ world, subject }: Test, events: Events, unit: Unit): void {
  const isOffLayer = subject.sort === "object" && subject.floating !== unit.floating;
  events.applied("baba.cond.sees-everything", [subject, unit], isOffLayer || isHidden(world, unit));
  events.applied("baba.rules.broken-unseen", [subject, unit], unit.broken);
}

function suits(unit: Unit, { word, not }: Term): boolean {
  return not ? unit.kind !== word && !isText(unit) : unit.kind === word;
}

export function unitsOn(test: Test, tiles: readonly Tile[]): Unit[] {
  const units: Unit[] = [];
  for (const tile of tiles) for (const unit of test.world.board.on(tile)) units.push(unit);
  return units;
}
