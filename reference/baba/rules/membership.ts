import { groupBy } from "../board/collections.ts";
import { isGroup } from "../board/names.ts";
import { derive, namesGroup, plain, type Rule, spell } from "../table/rule.ts";
import { ordinaryNouns } from "../world/nouns.ts";
import { doom } from "../world/outcome.ts";
import type { World } from "../world/world.ts";
import { reportTransfers } from "./reports.ts";

const MOST_ROUNDS = 10;

/** A rule "noun IS GROUP" or "noun IS NOT GROUP". */
export interface Membership extends Rule {
  /** Whether it, or a rule that it was handed on from, names a group in conditions of its own. */
  readonly selfReferring: boolean;
}

function membershipOf(rule: Rule): Membership {
  return { ...rule, selfReferring: rule.conditions.some(namesGroup) };
}

/**
 * The rules "noun IS GROUP" and "noun IS NOT GROUP": those that are written, then those that one group hands on to
 * another, then those for the nouns outside a group. Gives nothing if the groups never settle.
 */
export function membershipRules(world: World, groupRules: readonly Rule[]): Membership[] | undefined {
  const joining = groupRules.filter(({ verb, target }) => verb === "is" && isGroup(target.word));
  const direct = joining.filter(({ subject }) => !isGroup(subject.word));
  const links = joining.filter(({ subject, target }) => isGroup(subject.word) && subject.word !== target.word);
  const transfers = links.filter(({ subject }) => !subject.not);
  const complements = links.filter(({ subject }) => subject.not);
  const outsiders = complementMemberships(world, direct, complements);
  return outsiders && [...withTransfers(world, direct, transfers), ...outsiders.map(membershipOf)];
}

function admitting<Joining extends Rule>(memberships: readonly Joining[], group: string): Joining[] {
  return memberships.filter(({ target }) => target.word === group && !target.not);
}

/**
 * Quirk `baba.group.transfer-once`: GROUP IS GROUP2 acts as soon as GROUP has a membership rule, and never again.
 * Quirk `baba.group.transfer-drops-exclusions`: it hands on what admits a noun, but not what excludes it.
 */
function withTransfers(world: World, direct: readonly Rule[], transfers: readonly Rule[]): Membership[] {
  const memberships = direct.map(membershipOf);
  const unused = new Set(transfers);
  for (let before = Number.POSITIVE_INFINITY; unused.size < before; ) {
    before = unused.size;
    for (const transfer of unused) {
      world.budget.spend(memberships.length);
      const taken = admitting(memberships, transfer.subject.word);
      if (taken.length > 0) unused.delete(transfer);
      for (const membership of transferred(world, transfer, taken)) memberships.push(membership);
    }
  }
  if (world.events) reportTransfers(world.events, transfers, memberships);
  return memberships;
}

/**
 * Quirk `baba.group.transfer-shares-conditions`: each noun handed on gets the conditions of all of them.
 * Quirk `baba.group.pooled-condition-loops`: those of the others do not make it self-referring.
 */
function transferred(world: World, transfer: Rule, taken: readonly Membership[]): Membership[] {
  world.events?.quirk(
    "baba.group.transfer-shares-conditions",
    transfer,
    new Set(taken.map(({ conditions }) => JSON.stringify(conditions))).size > 1,
  );
  const pooled = taken.flatMap(({ conditions }) => conditions);
  world.budget.spend(taken.length * (pooled.length + transfer.conditions.length + 10));
  return taken.map(({ subject, selfReferring }) => ({
    ...derive(transfer, subject, transfer.target, pooled),
    selfReferring: selfReferring || transfer.conditions.some(namesGroup),
  }));
}

/**
 * NOT GROUP IS GROUP2, worked out in rounds since one complement may feed another.
 * Quirk `baba.group.not-group-group2`: a conditional member counts as a member, whether or not its conditions hold.
 */
function complementMemberships(
  world: World,
  direct: readonly Rule[],
  complements: readonly Rule[],
): Rule[] | undefined {
  let found = new Map<string, string[]>();
  const outside = (group: string): string[] => {
    world.budget.spend(direct.length);
    const inside = new Set(found.get(group) ?? admitting(direct, group).map(({ subject }) => spell(subject)));
    return ordinaryNouns(world).filter((noun) => !inside.has(noun));
  };
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const findings = complements.map((rule) => ({ rule, nouns: outside(rule.subject.word) }));
    const unions = new Map<string, string[]>();
    for (const [group, ofGroup] of groupBy(findings, ({ rule }) => rule.target.word)) {
      unions.set(group, [...new Set(ofGroup.flatMap(({ nouns }) => nouns))].sort());
    }
    if (JSON.stringify([...unions]) === JSON.stringify([...found])) {
      for (const rule of complements) world.events?.applied("baba.group.complement", rule);
      world.events?.applied(
        "baba.loop.complements",
        undefined,
        complements.some(({ subject }) => unions.has(subject.word)),
      );
      return world.inHashOrder(
        findings.flatMap(({ rule, nouns }) => nouns.map((noun) => derive(rule, plain(noun), rule.target))),
      );
    }
    found = unions;
  }
  doom(world, "infinite-loop", "baba.loop.complements");
  return undefined;
}
