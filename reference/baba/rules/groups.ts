import { isGroup } from "../board/names.ts";
import { derive, isGroupParadox, plain, type Rule, type Term } from "../table/rule.ts";
import { type Member, NO_MEMBERS } from "../table/table.ts";
import { ordinaryNouns } from "../world/nouns.ts";
import type { World } from "../world/world.ts";
import { enterDerived } from "./enter.ts";
import { invert, invertEach } from "./invert.ts";
import { admitMembers } from "./members.ts";
import { membershipRules } from "./membership.ts";
import { reportGroupRule } from "./reports.ts";

/** A noun that a group word stands for, with the conditions under which it does. */
type Meant = Omit<Member, "selfReferring">;

/** Fixes the members of each group, and turns every rule that names a group into rules about nouns. */
export function expandGroups(world: World): void {
  world.table.members = NO_MEMBERS;
  const written = world.table.rules.filter(({ subject, target }) => isGroup(subject.word) || isGroup(target.word));
  if (written.length === 0) return;
  const memberships = membershipRules(world, written);
  if (!memberships) return;
  const aboutGroups = written.filter(({ target }) => !isGroup(target.word));
  const betweenGroups = written.filter(({ subject, target }) => isGroup(subject.word) && isGroup(target.word));
  const towardGroups = written.filter(({ subject, verb }) => !isGroup(subject.word) && verb !== "is");

  world.table.members = admitMembers(world, memberships, aboutGroups);
  if (world.events) for (const rule of written) reportGroupRule(world, world.events, rule);
  for (const rule of betweenGroups) pairMembers(world, rule);
  applyToNonMembers(world, aboutGroups);
  for (const rule of towardGroups) if (!rule.target.not) aimAtMembers(world, rule);
  for (const rule of towardGroups) if (rule.target.not) aimAtMembers(world, rule);
  for (const rule of betweenGroups.filter(isGroupParadox)) crashOnParadox(world, rule);
}

/** A conditional member is an outsider whenever its conditions fail. */
function outsidersOf(world: World, group: string): Meant[] {
  const members = world.table.membersOf(group);
  world.budget.spend(members.length);
  const inside = new Set(members.map(({ noun }) => noun));
  const partTime = members.filter(({ conditions }) => conditions.length > 0);
  const strangers = ordinaryNouns(world).filter((noun) => !inside.has(noun));
  return [
    ...partTime.map(({ noun, conditions }) => ({ noun, conditions: invert(conditions) })),
    ...strangers.map((noun) => ({ noun, conditions: [] })),
  ];
}

function nounsMeantBy(world: World, group: Term): readonly Meant[] {
  return group.not ? outsidersOf(world, group.word) : world.table.membersOf(group.word);
}

/** GROUP IS GROUP, and rules such as GROUP EAT GROUP2 and NOT GROUP FEAR GROUP. */
function pairMembers(world: World, rule: Rule): void {
  const { subject, verb, target } = rule;
  if (target.not || (verb === "is" && (subject.not || subject.word !== target.word))) return;
  const denials = subject.not || verb === "is" ? [] : world.table.denials(subject, verb, target.word);
  world.events?.applied("baba.group.target", rule, denials.length > 0);
  if (denials.some(({ conditions }) => conditions.length === 0)) return;
  world.events?.applied("baba.group.subject", rule, verb !== "is");
  for (const from of nounsMeantBy(world, subject)) {
    for (const to of world.table.membersOf(target.word)) {
      const further = [...from.conditions, ...to.conditions, ...invertEach(denials)];
      enterDerived(
        world,
        derive(rule, plain(from.noun), plain(to.noun), further),
        verb === "is" ? "baba.group.is-itself" : "baba.group.target",
      );
    }
  }
}

/** Rules such as NOT GROUP IS PUSH. */
function applyToNonMembers(world: World, aboutGroups: readonly Rule[]): void {
  const rules = aboutGroups.filter(({ subject }) => subject.not);
  for (const noun of ordinaryNouns(world)) {
    for (const rule of rules) {
      const members = world.table.membersOf(rule.subject.word);
      world.budget.spend(members.length);
      const memberships = members.filter((member) => member.noun === noun);
      if (memberships.some(({ conditions }) => conditions.length === 0)) continue;
      enterDerived(world, derive(rule, plain(noun), rule.target, invertEach(memberships)), "baba.group.outsiders");
    }
  }
}

/**
 * Rules such as BABA HAS GROUP and BABA HAS NOT GROUP.
 * Quirk `baba.group.verb-inherits-condition`: a member's conditions end up being tested on the rule's subject.
 */
function aimAtMembers(world: World, rule: Rule): void {
  for (const { noun, conditions } of world.table.membersOf(rule.target.word)) {
    enterDerived(
      world,
      derive(rule, rule.subject, { word: noun, not: rule.target.not }, conditions),
      "baba.group.target",
    );
  }
}

/**
 * Quirks `baba.group.self-negation-loop` and `baba.group.not-group-loop`: GROUP IS NOT GROUP and NOT GROUP IS GROUP
 * only make their nouns CRASH, so the loop needs such an object on the board.
 */
function crashOnParadox(world: World, rule: Rule): void {
  const { subject, target } = rule;
  for (const { noun, conditions } of nounsMeantBy(world, subject)) {
    world.budget.spendOnMaking();
    world.table.crashes.push(derive(rule, plain(noun), target, conditions));
  }
}
