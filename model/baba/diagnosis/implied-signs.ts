/** Signs that no one event gives, for the situations in which young engines often go wrong. */

import type { BabaEvent, EventObject } from "../../../reference/baba/event.ts";
import { EVERY_WORD } from "../../../reference/baba/vocabulary.ts";
import { partsOf, type Sign, signOf } from "../../causes/diagnosis.ts";

/** Many engines keep one object to a tile, or see only the top one. */
export const STACKED: Sign = signOf("baba.basics.pile-up", "stacked");

/** The words that act at the end of a turn, each by the word that stands for its effect. */
const EFFECTS: ReadonlyMap<string | undefined, string> = new Map([
  ...["done", "more", "sink", "boom", "weak", "melt", "defeat", "open", "eat", "make", "bonus", "end", "win"].map(
    (word) => [word, word] as const,
  ),
  ["hot", "melt"],
  ["shut", "open"],
]);

const OF_MANY_CLAUSES = new Set(["destroyed", "spared", "stuck"]);

/** WEAK, for one, destroys under four clauses. An engine that ignores it has one bug, and not four. */
export function wordSigns({ kind, word }: BabaEvent): Sign[] {
  return word && OF_MANY_CLAUSES.has(kind) && EVERY_WORD.has(word)
    ? [signOf(`baba.word.${word}`, kind, word, "anyhow")]
    : [];
}

/** Likewise an engine that forgets the conditions of some rules, whichever they are. */
export function conditionSigns({ kind }: BabaEvent): Sign[] {
  return kind === "met" || kind === "unmet" ? [signOf("baba.cond.own-tests", kind)] : [];
}

/** An engine that turns what it moves, and nothing else, gets every other turn right. */
export function turningSigns(
  { clause, kind, word, objects: [turned] }: BabaEvent,
  movers: ReadonlySet<string>,
): Sign[] {
  return kind === "turned" && turned && !movers.has(turned.id) ? [signOf(clause, "turned-in-place", word)] : [];
}

export function moversIn(events: readonly BabaEvent[]): Set<EventObject["id"]> {
  return new Set(events.flatMap(({ kind, objects: [first] }) => (kind === "stepped" && first ? [first.id] : [])));
}

/** Where one effect acts and a rule has another, their order may matter. */
export function rivalSigns(signs: readonly Sign[]): Sign[] {
  const effectsOf = (...kinds: string[]): string[] =>
    signs.map(partsOf).flatMap(({ kind, word }) => (kinds.includes(kind) && EFFECTS.get(word)) || []);
  const acting = effectsOf("destroyed", "created");
  if (acting.length === 0) return [];
  return effectsOf("rule")
    .filter((effect) => acting.some((other) => other !== effect))
    .map((effect) => signOf("baba.destroy.order", "rival", effect));
}
