/** A scenario on the reference, with each step's events sorted into episodes. */

import type { BabaEvent, EventObject } from "../../../reference/baba/event.ts";
import { type BabaState, startBaba } from "../../../reference/baba/index.ts";
import type { Result } from "../../../reference/session.ts";
import type { Scenario } from "../../case.ts";
import { type Episode, KEY, type Sign, signOf } from "../../causes/diagnosis.ts";
import { groupBy } from "../../collections.ts";
import { resultsOf } from "../../replay.ts";
import { wordOf } from "../notation.ts";
import { formOf } from "./rule-signs.ts";

export interface Step {
  result: Result<BabaState>;
  /** The board before the step and after it, with the ids that its events use. */
  before: readonly EventObject[];
  after: readonly EventObject[];
  events: readonly BabaEvent[];
  /** The episode of each object, by its id. The whole level has the id `level`. */
  episodeOf: ReadonlyMap<string, Episode>;
  /** The signs that every episode of the step has. */
  common: Episode;
  /** The episode of a listed rule, or of one that the engine lists by mistake. */
  episodeOfRule(rule: string): Episode;
  /** The rules that were not listed before. */
  newRules: readonly string[];
}

export const LISTED: Sign = signOf("baba.rules.listed", "listed");

const KEY_CLAUSES: ReadonlyMap<unknown, string> = new Map([
  [undefined, "baba.basics.start"],
  ["wait", "baba.keys.wait"],
  ["undo", "baba.undo.one-turn"],
  ["restart", "baba.restart.setup"],
]);
const NOT_ACTING = new Set(["stage", "needs", "open", "chance"]);
const ABOUT_TEXT = new Set(["spelled", "read", "refused", "derived", "overruled"]);
/** Events whose objects need not have met. */
const APART = new Set(["applied", "quirk", "met", "unmet"]);

/** Events whose word is incidental, such as what a mover bounced off. */
const WORDLESS = new Set(["spelled", "bounced", "pushed", "pulled", "swapped", "fell", "transformed", "undone"]);

export function* stepsOf(scenario: Scenario): Generator<Step> {
  let events: BabaEvent[] = [];
  let last: Step | undefined;
  const actions = [undefined, ...scenario.actions].values();
  const onEvent = (event: unknown): void => void events.push(event as BabaEvent);
  for (const result of resultsOf({ start: startBaba }, scenario, { onEvent })) {
    last = stepOf(actions.next().value, result as Result<BabaState>, events, last);
    events = [];
    yield last;
  }
}

function stepOf(action: unknown, result: Result<BabaState>, all: BabaEvent[], last: Step | undefined): Step {
  const after = all.findLast(({ kind }) => kind === "stage")?.objects ?? last?.after ?? [];
  const before = last?.after ?? after;
  const events = all.filter(({ kind }) => !NOT_ACTING.has(kind));
  const key = KEY_CLAUSES.get(action);
  const common = key ? [signOf(key, KEY, String(action ?? "start"))] : [];
  const [rules, earlier] = [result.state?.rules ?? [], last?.result.state?.rules ?? []];
  const episodeOfRule = (rule: string): Episode => {
    const own = events.filter((event) => event.rule === rule && (ABOUT_TEXT.has(event.kind) || APART.has(event.kind)));
    const isRepeated = rules.indexOf(rule) !== rules.lastIndexOf(rule);
    const repeat = isRepeated ? [signOf("baba.rules.listed", "repeated")] : [];
    return sorted([
      LISTED,
      ...repeat,
      ...formOf(rule).signs,
      ...own.filter(({ kind }) => kind !== "met" && kind !== "unmet").map(signIn),
    ]);
  };
  const onObjects = events.filter(
    (event) => !ABOUT_TEXT.has(event.kind) && !(APART.has(event.kind) && isAboutWords(event)),
  );
  const episodeOf = episodesOf([before, after], onObjects, common, [...new Set([...earlier, ...rules])]);
  const newRules = [...new Set(rules)].filter((rule) => !earlier.includes(rule));
  return { result, before, after, events: all, episodeOf, common, episodeOfRule, newRules };
}

function isAboutWords({ rule, objects }: BabaEvent): boolean {
  return rule !== undefined && objects.every(({ name }) => wordOf(name) !== undefined);
}

function signIn({ clause, kind, word }: BabaEvent): Sign {
  return signOf(clause, kind, WORDLESS.has(kind) ? undefined : word);
}

function sorted(signs: Iterable<Sign>): Episode {
  return [...new Set(signs)].sort();
}

/** Objects belong together if one event names them both, or if they share a tile before the step or after it. */
function episodesOf(
  boards: readonly (readonly EventObject[])[],
  events: readonly BabaEvent[],
  common: Episode,
  rules: readonly string[],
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
  for (const board of boards) for (const stack of groupBy(board, ({ x, y }) => x * 1024 + y).values()) join(stack);
  for (const { kind, objects } of events) if (!APART.has(kind)) join(objects);

  const acts = new Map<string, Sign[]>();
  for (const event of events) {
    for (const { id } of event.objects.length > 0 ? event.objects : [{ id: "level" }]) {
      const leader = leaderOf(id);
      (acts.get(leader) ?? acts.set(leader, []).get(leader))?.push(signIn(event));
    }
  }
  const names = new Map([["level", "level"]]);
  for (const objects of [...boards, ...events.map((event) => event.objects)])
    for (const { id, name } of objects) names.set(id, wordOf(name) === undefined ? name : "text");

  const standing = standingSigns(rules, common);
  const episodeOf = new Map<string, Episode>();
  for (const [leader, ids] of groupBy(names.keys(), leaderOf)) {
    const [alone, ...others] = ids.map((id) => standing(names.get(id) ?? ""));
    const acted = acts.get(leader) ?? [];
    const isQuiet = others.length + acted.length === 0;
    const episode = isQuiet ? (alone ?? []) : sorted([...(alone ?? []), ...others.flat(), ...acted]);
    for (const id of ids) episodeOf.set(id, episode);
  }
  return episodeOf;
}

/** What an object has though nothing acts on it: an engine may well do something where the reference does nothing. */
function standingSigns(rules: readonly string[], common: Episode): (name: string) => Episode {
  const forms = rules.map(formOf);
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
