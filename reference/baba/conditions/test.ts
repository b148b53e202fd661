import type { Subject } from "../board/things.ts";
import type { Conditional, Inquiry } from "../table/rule.ts";
import { Visits } from "../table/visits.ts";
import type { World } from "../world/world.ts";

/** In 448 an abort is false in the plain and the NOT form alike, and can fail a bracket that would otherwise pass. */
export type Answer = boolean | "abort";

/** The test of one list of conditions for one subject. */
export class Test {
  readonly world: World;
  readonly rule: Conditional;
  readonly subject: Subject;
  readonly caller: Inquiry | undefined;
  /** Whether the rule had been visited before this test began. */
  readonly revisited: boolean;
  #visited: Visits<Conditional> | undefined;

  constructor(world: World, rule: Conditional, subject: Subject, caller: Inquiry | undefined) {
    this.world = world;
    this.rule = rule;
    this.subject = subject;
    this.caller = caller;
    this.revisited = caller?.visited?.has(rule) === true;
  }

  get isOutermost(): boolean {
    return this.caller?.asker === undefined;
  }

  /** Whether a test of the same rule is in progress further up the chain of callers. */
  get isWithinItself(): boolean {
    let asker = this.caller?.asker;
    while (asker && asker.rule !== this.rule) asker = asker.caller?.asker;
    return asker !== undefined;
  }

  get visited(): Visits<Conditional> {
    this.#visited ??= new Visits(this.caller?.visited).add(this.rule);
    return this.#visited;
  }

  /** Quirk `baba.cond.powered-leaks-visits`: this is the caller's own set, so later visits reach the caller too. */
  takeCallersVisits(): void {
    this.#visited = this.caller?.visited;
  }

  /** Goes back to the set that the test began with. */
  resetVisits(): void {
    this.#visited = undefined;
  }

  /** A copy on which a detector can try a condition, without marking any rule as visited for this one. */
  fork(): Test {
    const { world, rule, subject, caller } = this;
    const copy = new Test(world, rule, subject, caller && { ...caller, visited: new Visits(caller.visited) });
    copy.#visited = new Visits(this.visited);
    return copy;
  }

  /** For the tests that this one calls, which lie so many levels deeper. */
  inquiry(levels: number): Inquiry {
    this.world.budget.spend(10 + this.visited.size);
    const { visited, caller } = this;
    return { visited, depth: (caller?.depth ?? 0) + levels, workingRoll: caller?.workingRoll, asker: this };
  }
}
