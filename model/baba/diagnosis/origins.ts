/** How the rules of a game came about. An engine that lists no rules shows a misreading only by what their subjects do. */

import type { BabaEvent } from "../../../reference/baba/event.ts";
import { type Sign, signOf } from "../../causes/diagnosis.ts";
import { signIn } from "./episodes.ts";

const DOWNWARD: Sign = signOf("baba.basics.reading", "downward");
const CHANGED: Sign = signOf("baba.basics.rules-follow-text", "changed");
const JUST_CHANGED: Sign = signOf("baba.basics.rules-follow-text", "just-changed");

/** The signs of each rule that has held so far. */
export type Origins = ReadonlyMap<string, readonly Sign[]>;

const OF_PARSING = /^baba\.(parse|stack)\./;

/** The signs of the way in which a step's events read each rule: its direction, and what the parser did with its words. */
export function readingOf(events: readonly BabaEvent[]): (rule: string) => Sign[] {
  const parsing = events.filter(({ clause }) => OF_PARSING.test(clause));
  return (rule) => {
    const sentences = events.flatMap((event) => (event.kind === "read" && event.rule === rule ? [event.objects] : []));
    const words = new Set(sentences.flat().map(({ id }) => id));
    const own = parsing.filter((event) =>
      event.rule ? event.rule === rule : event.objects.some(({ id }) => words.has(id)),
    );
    const isDownward = sentences.some(
      ([first, second]) => first && second && first.x === second.x && first.y !== second.y,
    );
    return [...own.map(signIn), ...(isDownward ? [DOWNWARD] : [])];
  };
}

/** `earlier` are the rules before a step, and `rules` those after it. */
export function originsAfter(
  last: Origins,
  reading: (rule: string) => Sign[],
  earlier: readonly string[],
  rules: readonly string[],
): Origins {
  const signsOf = (rule: string): Sign[] => {
    const [held, holds] = [earlier.includes(rule), rules.includes(rule)];
    const known = holds && !held ? undefined : last.get(rule);
    const lasting = known?.filter((sign) => sign === CHANGED || (held && sign !== JUST_CHANGED)) ?? reading(rule);
    return held === holds ? lasting : [...lasting, CHANGED, JUST_CHANGED];
  };
  return new Map([...new Set([...last.keys(), ...rules])].map((rule) => [rule, signsOf(rule)]));
}
