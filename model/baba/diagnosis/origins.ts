/** How the rules of a game came about. An engine that lists no rules shows a misreading only by what their subjects do. */

import type { BabaEvent } from "../../../reference/baba/event.ts";
import { type Sign, signOf } from "../../causes/diagnosis.ts";

const DOWNWARD: Sign = signOf("baba.basics.reading", "downward");
const CHANGED: Sign = signOf("baba.basics.rules-follow-text", "changed");
const JUST_CHANGED: Sign = signOf("baba.basics.rules-follow-text", "just-changed");

/** The signs of each rule that has held so far. */
export type Origins = ReadonlyMap<string, readonly Sign[]>;

export function readingSigns({ kind, objects: [first, second] }: BabaEvent): Sign[] {
  return kind === "read" && first && second && first.x === second.x && first.y !== second.y ? [DOWNWARD] : [];
}

/** `earlier` are the rules before a step, and `rules` those after it. */
export function originsAfter(
  last: Origins,
  events: readonly BabaEvent[],
  earlier: readonly string[],
  rules: readonly string[],
): Origins {
  const signsOf = (rule: string): Sign[] => {
    const [held, holds] = [earlier.includes(rule), rules.includes(rule)];
    const known = holds && !held ? undefined : last.get(rule);
    const lasting =
      known?.filter((sign) => sign === CHANGED || (held && sign === DOWNWARD)) ??
      events.flatMap((event) => (event.rule === rule ? readingSigns(event) : []));
    return held === holds ? lasting : [...lasting, CHANGED, JUST_CHANGED];
  };
  return new Map([...new Set([...last.keys(), ...rules])].map((rule) => [rule, signsOf(rule)]));
}
