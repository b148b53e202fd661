import { isGroup } from "../board/names.ts";
import type { Test } from "../conditions/test.ts";
import { meets } from "../queries/meets.ts";
import { isSelfReferring } from "../queries/roll.ts";
import { someObjectMeets } from "../queries/survey.ts";
import { admitting } from "../rules/membership.ts";
import { type Rule, spell, type Term } from "../table/rule.ts";
import type { Scene } from "./scene.ts";

// Hooks for the members of groups, and for groups as arguments.

export function pooledConditions(scene: Scene, memberships: readonly Rule[]): void {
  const lists = new Set(memberships.map(({ conditions }) => JSON.stringify(conditions)));
  scene.quirk("group.transfer-shares-conditions", lists.size > 1);
}

export function handedOnMembers(scene: Scene, transfers: readonly Rule[], memberships: readonly Rule[]): void {
  const isStated = (subject: Term, target: Term): boolean => {
    scene.world.budget.spend(memberships.length);
    return memberships.some((rule) => spell(rule.subject) === spell(subject) && spell(rule.target) === spell(target));
  };
  for (const { subject: from, target: to } of transfers) {
    for (const { subject } of admitting(memberships, from.word)) {
      scene.quirk("group.transfer-once", !isStated(subject, to));
      scene.quirk("group.transfer-drops-exclusions", isStated(subject, { word: from.word, not: true }));
    }
  }
}

export function spellingOutGroups(scene: Scene, args: readonly Term[]): void {
  scene.quirk("group.argument-list", args.length > 1);
}

/** A group is an argument, and stands for this roll. */
export function usedRoll(scene: Scene, test: Test, { word, not }: Term, roll: readonly string[]): void {
  const { world, subject } = test;
  if (test.caller?.workingRoll) return;
  scene.quirk("group.level-near-not-group", not && subject.sort === "level" && !roll.includes("level"));
  const members = world.table.members.get(word) ?? [];
  scene.quirk(
    "group.self-reference-doubles",
    !not && members.some(isSelfReferring) && new Set(roll).size < roll.length,
  );
  for (const member of members) {
    if (member.conditions.length === 0) continue;
    const inquiry = { ...test.inquiry(1), workingRoll: roll };
    if (member.noun === "empty") {
      scene.quirk(
        "group.conditional-empty",
        world.board.empties().some((empty) => meets(world, member, empty, inquiry)),
      );
    } else if (!roll.includes(member.noun)) {
      const namesOtherGroup = member.conditions.some(({ args }) =>
        args.some((arg) => isGroup(arg.word) && arg.word !== word),
      );
      scene.quirk(
        "group.chained-conditions",
        namesOtherGroup && someObjectMeets(world, member.noun, member, test.inquiry(1)),
      );
    } else {
      const units = world.board.ofKind(member.noun);
      scene.quirk("group.one-stands-for-all", !units.every((unit) => meets(world, member, unit, inquiry)));
    }
  }
}
