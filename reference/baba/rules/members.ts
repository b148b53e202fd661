import { addTo } from "../board/collections.ts";
import { classOf } from "../board/names.ts";
import { type Condition, namesGroup, plain, type Rule } from "../table/rule.ts";
import type { Member, Members } from "../table/table.ts";
import { ordinaryNouns } from "../world/nouns.ts";
import type { World } from "../world/world.ts";
import { enterDerived } from "./enter.ts";
import { invertEach } from "./invert.ts";
import type { Membership } from "./membership.ts";
import { reportMember } from "./reports.ts";

/** Finds the members of each group, and gives each the rules such as GROUP IS PUSH. */
export function admitMembers(world: World, memberships: readonly Membership[], aboutGroups: readonly Rule[]): Members {
  const members = new Map<string, Member[]>();
  // Quirk `baba.group.negated-exclusion`: NOT BABA IS NOT GROUP is never expanded, so it excludes nobody.
  const exclusions = memberships.filter(({ subject, target }) => target.not && !subject.not);
  const forMembers = aboutGroups.filter(({ subject }) => !subject.not);
  const anyNamesGroup = forMembers.some(hasGroupCondition);
  for (const membership of memberships.filter(({ target }) => !target.not)) {
    const group = membership.target.word;
    // Quirk `baba.group.later-members-self-referring`: the game keeps one flag for all the nouns of a rule.
    let { selfReferring } = membership;
    for (const noun of nounsAdmittedBy(world, membership)) {
      world.budget.spend(10 + exclusions.length + forMembers.length + membership.conditions.length);
      const against = exclusions.filter(({ subject, target }) => subject.word === noun && target.word === group);
      for (const exclusion of against) world.events?.applied("baba.group.exclusion", exclusion);
      selfReferring ||= against.some(hasGroupCondition);
      if (against.some(({ conditions }) => conditions.length === 0)) continue;
      const unless = invertEach(against);
      if (world.events) reportMember(world.events, membership, noun);
      addTo(members, group, { noun, conditions: [...membership.conditions, ...unless], selfReferring });
      for (const rule of forMembers)
        if (rule.subject.word === group) giveToMember(world, rule, membership, noun, unless);
      selfReferring ||= anyNamesGroup;
    }
  }
  return members;
}

function hasGroupCondition({ conditions }: Rule): boolean {
  return conditions.some(namesGroup);
}

function nounsAdmittedBy(world: World, { subject }: Rule): string[] {
  if (!subject.not) return [subject.word];
  return subject.word === "all" ? [] : ordinaryNouns(world).filter((noun) => noun !== subject.word);
}

/** Quirk `baba.rules.word-mimicked-member`: the member's rule is a mimic copy if either of those that it comes of is. */
function giveToMember(world: World, rule: Rule, membership: Rule, noun: string, unless: readonly Condition[]): void {
  const derived = {
    ...rule,
    subject: plain(noun),
    conditions: [...membership.conditions, ...rule.conditions, ...unless],
    words: [...membership.words, ...rule.words],
    mimicked: membership.mimicked || rule.mimicked,
  };
  const isProperty = classOf(rule.target.word) === "property";
  enterDerived(world, derived, isProperty ? "baba.group.property" : "baba.group.subject");
}
