import { classOf, isGroup } from "../board/names.ts";
import { countOf, isPlain, type Rule } from "../table/rule.ts";
import type { Events } from "../world/events.ts";
import type { World } from "../world/world.ts";
import { feelsUnmarked, invertFlat } from "./invert.ts";
import { reportBaseRule } from "./reports.ts";

// The events of cancellation and protection. Nothing here changes the game.

export function reportDenial({ table }: World, events: Events, denial: Rule): void {
  const { subject, verb, target } = denial;
  events.applied("baba.rules.not-target", denial, classOf(target.word) === "noun");
  events.applied(
    "baba.loop.crash",
    denial,
    denial.conditions.some((condition) => feelsUnmarked(condition, target.word) && !condition.not),
  );
  const isSpared = (rule: Rule): boolean => isPlain(rule.target, target.word);
  events.applied(
    "baba.become.unprotected",
    denial,
    verb === "is" && table.withFor("become", subject.word).some(isSpared),
  );
}

export function reportCancelled({ table }: World, events: Events, rule: Rule, denial: Rule): void {
  const property = denial.target.word;
  const clause = rule.verb === "write" ? "baba.write.cancel" : "baba.rules.cancel";
  events.emit(clause, "overruled", rule, { word: "not" });
  events.applied("baba.word.not", denial);
  events.applied("baba.become.unprotected", rule, rule.verb === "become");
  events.applied("baba.change.protection", rule, rule.verb === "is" && classOf(property) === "noun");
  events.applied("baba.change.negated-protection", rule, rule.verb === "is" && property === rule.subject.word);
  reportBaseRule(events, rule);
  for (const condition of denial.conditions.filter(
    ({ word, args }) => word === "feeling" && countOf(args, property) > 0,
  )) {
    if (!feelsUnmarked(condition, property)) events.quirk("baba.rules.bracketed-feeling", denial);
    else events.applied("baba.rules.cancel-feeling", denial);
    events.applied("baba.loop.feeling", denial, feelsUnmarked(condition, property) && !condition.not);
  }
  const isYetToCancel = (): boolean => table.rules.indexOf(rule) > table.rules.indexOf(denial);
  events.quirk("baba.write.not-text-garbles", rule, rule.target.not && denial.conditions.length > 0 && isYetToCancel);
}

export function reportProtection(events: Events, rule: Rule, protector: Rule, isGuarded: boolean): void {
  const { subject, verb, target } = rule;
  events.applied("baba.change.protection", rule, rule === protector);
  events.applied("baba.become.unprotected", rule, verb === "become");
  if (verb === "write" && isGroup(target.word)) events.applied("baba.write.protection", rule);
  if (!isGuarded) {
    const isSpelledText = verb === "is" && subject.word !== "text" && isPlain(target, "text");
    events.quirk(
      "baba.parse.spelled-text-unknown",
      rule,
      isSpelledText && rule.words.some((units) => units.length > 1),
    );
    return;
  }
  events.emit(verb === "write" ? "baba.write.protection" : "baba.change.protection", "overruled", rule);
  const staysGarbled = invertFlat(protector.conditions).some(({ garbled, closings }) => garbled || closings > 1);
  events.quirk("baba.rules.protection-garbles", protector, staysGarbled);
}
