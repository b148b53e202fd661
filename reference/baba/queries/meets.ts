import type { Subject } from "../board/things.ts";
import { NESTING_OF_TEST } from "../limits.ts";
import { type Conditional, type Inquiry, type Rule, UNASKED, visitsRules } from "../table/rule.ts";
import { Visits } from "../table/visits.ts";
import type { Events } from "../world/events.ts";
import { doom } from "../world/outcome.ts";
import type { World } from "../world/world.ts";
import { amongGhosts } from "./ghosts.ts";

const DEEPEST_NESTING = 80;

/** Whether a subject is unbroken and meets some conditions, on the board as it is now. */
export function meets(world: World, rule: Conditional, subject: Subject, caller?: Inquiry): boolean {
  world.budget.spend(1);
  if (caller && caller.depth >= DEEPEST_NESTING) {
    doom(world, "infinite-loop", "baba.loop.feeling", subject);
    return false;
  }
  if (subject.sort === "object" ? subject.broken : isBrokenByRule(world, rule, subject, caller)) {
    if (world.events) reportBroken(world.events, subject);
    return false;
  }
  if (world.events) reportConsulted(world.events, rule, subject);
  return passes(world, rule, subject, caller);
}

function passes(world: World, rule: Conditional, subject: Subject, caller: Inquiry | undefined): boolean {
  if (rule.conditions.length === 0) return true;
  world.budget.descend(NESTING_OF_TEST);
  const met = world.scratch.sinceTidy.ghosts
    ? amongGhosts(world.passes, world, rule, subject, caller)
    : world.passes(world, rule, subject, caller);
  world.budget.ascend(NESTING_OF_TEST);
  return met;
}

/**
 * An empty or the whole level has no flag: it is broken whenever a BROKEN rule would hold for it.
 * Quirk `baba.rules.broken-test-nested`: the rule under test is visited in that check, and one that was is not checked.
 */
function isBrokenByRule(world: World, rule: Conditional, subject: Subject, caller: Inquiry | undefined): boolean {
  if (!world.table.giving("broken", subject) || caller?.visited?.has(rule)) return false;
  const asker = { rule, caller };
  const broken = anyRuleBreaks(world, subject, { ...UNASKED, visited: new Visits(caller?.visited).add(rule), asker });
  if (world.events) reportNesting(world, world.events, subject, broken);
  return broken;
}

function anyRuleBreaks(world: World, subject: Subject, inquiry: Inquiry): boolean {
  return world.table.withFor("broken", subject.kind).some((rule) => passes(world, rule, subject, inquiry));
}

function reportNesting(world: World, events: Events, subject: Subject, broken: boolean): void {
  const feels = world.table.withFor("broken", subject.kind).some(({ conditions }) => conditions.some(visitsRules));
  events.quirk(
    "baba.rules.broken-test-nested",
    subject,
    feels && (() => broken !== anyRuleBreaks(world, subject, UNASKED)),
  );
}

function reportBroken(events: Events, subject: Subject): void {
  events.applied("baba.word.broken", subject);
  events.applied("baba.empty.broken", subject, subject.sort === "empty");
  events.applied("baba.level.broken", subject, subject.sort === "level");
}

/** A rule that somebody wrote about TEXT or EMPTY is tested for one of them. Base rules have no words. */
function reportConsulted(events: Events, rule: Conditional | Rule, subject: Subject): void {
  if (!("words" in rule) || rule.words.length === 0) return;
  events.applied("baba.word.text", subject, subject.kind === "text");
  events.applied("baba.word.empty", subject, subject.kind === "empty");
}
