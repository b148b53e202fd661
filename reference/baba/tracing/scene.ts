import type { Unit } from "../board/things.ts";
import type { ClauseId } from "../clauses.ts";
import type { Rule } from "../table/rule.ts";
import type { Events } from "../world/events.ts";
import type { World } from "../world/world.ts";

type Unprefixed<Id> = Id extends `baba.${infer Rest}` ? Rest : never;

const NEAREST_CLAUSES = {
  "empty-facing-recursion": "baba.empty.facing-on-direction",
  "not-seeing-with-no-facing": "baba.cond.seeing",
  "powered-empty-recursion": "baba.empty.power",
  "stacked-letters": "baba.parse.spelling-stack",
  "unsupported-not-word": "baba.rules.word-support",
  "all-of-nothing": "baba.rules.all-argument",
  "enharmonic-note": "baba.parse.notes",
} as const;

/** What the hooks of the trace work with: the world, and what they remember between calls. */
export class Scene {
  readonly world: World;
  /** What the hook that is running has found. */
  readonly findings: ((events: Events) => void)[] = [];
  /** The word objects of the last reading, each with its rule and whether it met the conditions then. */
  wordObjects: ReadonlyMap<Unit, { readonly rule: Rule; readonly met: boolean }> = new Map();

  constructor(world: World) {
    this.world = world;
  }

  /** Takes a clause id without its `baba.`. */
  quirk(id: Unprefixed<ClauseId>, fired = true): void {
    if (fired) this.findings.push((events) => events.quirk(`baba.${id}`));
  }

  open(point: keyof typeof NEAREST_CLAUSES, restsOnIt = true): void {
    if (restsOnIt) this.findings.push((events) => events.open(NEAREST_CLAUSES[point], point));
  }
}
