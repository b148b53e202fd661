import type { Subject } from "../board/things.ts";
import { NESTING_OF_TEST } from "../limits.ts";
import type { Conditional, Inquiry } from "../table/rule.ts";
import type { World } from "../world/world.ts";
import { amongGhosts } from "./ghosts.ts";

const DEEPEST_NESTING = 80;

/** Whether a subject is unbroken and meets some conditions, on the board as it is now. */
export function meets(world: World, rule: Conditional, subject: Subject, caller?: Inquiry): boolean {
  world.budget.spend(1);
  if (caller && caller.depth >= DEEPEST_NESTING) {
    world.state.doom = "infinite-loop";
    return false;
  }
  if (subject.sort === "object" ? subject.broken : isBrokenByRule(world, subject)) return false;
  if (rule.conditions.length === 0) return true;
  world.budget.descend(NESTING_OF_TEST);
  const met = world.scratch.sinceTidy.ghosts
    ? amongGhosts(world.passes, world, rule, subject, caller)
    : world.passes(world, rule, subject, caller);
  world.budget.ascend(NESTING_OF_TEST);
  return met;
}

/** An empty or the whole level has no flag: it is broken whenever a BROKEN rule would hold for it. */
function isBrokenByRule(world: World, subject: Subject): boolean {
  const { pending } = world.scratch;
  const rules = world.table.withFor("broken", subject.kind);
  if (rules.length === 0 || pending.has("brokenness")) return false;
  pending.add("brokenness");
  const broken = rules.some((rule) => meets(world, rule, subject));
  pending.delete("brokenness");
  return broken;
}
