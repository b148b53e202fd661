/** Sorts the objects of one step into episodes. */

import type { BabaEvent, EventObject } from "../../../reference/baba/event.ts";
import { type Episode, type Sign, signOf } from "../../causes/diagnosis.ts";
import { groupBy } from "../../collections.ts";
import { wordOf } from "../notation.ts";
import { conditionSigns, moversIn, rivalSigns, STACKED, turningSigns, wordSigns } from "./implied-signs.ts";
import type { RuleForm } from "./rule-signs.ts";

/** Events whose objects need not have met. */
export const APART = new Set(["applied", "quirk", "met", "unmet"]);

/** Events whose word is incidental, such as what a mover bounced off. */
const WORDLESS = new Set([
  "spelled",
  "refused",
  "bounced",
  "pushed",
  "pulled",
  "swapped",
  "fell",
  "transformed",
  "undone",
]);

export function signIn({ clause, kind, word }: BabaEvent): Sign {
  return signOf(clause, kind, WORDLESS.has(kind) ? undefined : word);
}

export function sorted(signs: Iterable<Sign>): Episode {
  return [...new Set(signs)].sort();
}

function withRivals(signs: readonly Sign[]): Episode {
  return sorted([...signs, ...rivalSigns(signs)]);
}

function stacksOn(board: readonly EventObject[]): EventObject[][] {
  return [...groupBy(board, ({ x, y }) => x * 1024 + y).values()].filter(({ length }) => length > 1);
}

/** Objects belong together if one event names them both, or if they share a tile before the step or after it. */
export function episodesOf(
  boards: readonly (readonly EventObject[])[],
  events: readonly BabaEvent[],
  standing: (name: string) => Episode,
): Map<string, Episode> {
  const leaders = new Map<string, string>();
  const leaderOf = (id: string): string => {
    let leader = id;
    for (let next = leaders.get(id); next !== undefined; next = leaders.get(leader)) leader = next;
    if (leader !== id) leaders.set(id, leader);
    return leader;
  };
  const join = ([first, ...others]: readonly EventObject[]): void => {
    for (const other of others) {
      const [one, two] = [leaderOf(first?.id ?? ""), leaderOf(other.id)];
      if (one !== two && other.id !== "level") leaders.set(two, one);
    }
  };
  const [stacksBefore = [], stacksAfter = []] = boards.map(stacksOn);
  for (const stack of [...stacksBefore, ...stacksAfter]) join(stack);
  for (const { kind, objects } of events) if (!APART.has(kind)) join(objects);

  const acts = new Map<string, Sign[]>();
  const note = (id: string, signs: readonly Sign[]): void => {
    const leader = leaderOf(id);
    (acts.get(leader) ?? acts.set(leader, []).get(leader))?.push(...signs);
  };
  const movers = moversIn(events);
  for (const event of events) {
    const signs = [signIn(event), ...wordSigns(event), ...conditionSigns(event), ...turningSigns(event, movers)];
    for (const { id } of event.objects.length > 0 ? event.objects : [{ id: "level" }]) note(id, signs);
  }
  for (const [object] of stacksBefore) if (object) note(object.id, [STACKED]);
  const names = new Map([["level", "level"]]);
  for (const objects of [...boards, ...events.map((event) => event.objects)])
    for (const { id, name } of objects) names.set(id, wordOf(name) === undefined ? name : "text");

  const episodeOf = new Map<string, Episode>();
  for (const [leader, ids] of groupBy(names.keys(), leaderOf)) {
    const [alone = [], ...others] = ids.map((id) => standing(names.get(id) ?? ""));
    const acted = acts.get(leader) ?? [];
    const episode = others.length + acted.length === 0 ? alone : withRivals([...alone, ...others.flat(), ...acted]);
    for (const id of ids) episodeOf.set(id, episode);
  }
  return episodeOf;
}

/** What an object has though nothing acts on it: an engine may well do something where the reference does nothing. */
export function standingSigns(forms: readonly RuleForm[], common: Episode): (name: string) => Episode {
  const known = new Map<string, Episode>();
  return (name) => {
    const found = known.get(name);
    if (found) return found;
    const own = forms.filter(({ subject }) => (subject ?? name) === name).flatMap(({ signs }) => signs);
    const signs = sorted([...common, ...own, ...(name === "text" ? [signOf("baba.word.text", "is", "text")] : [])]);
    known.set(name, signs);
    return signs;
  };
}
