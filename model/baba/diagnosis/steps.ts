/** A scenario on the reference, with each step's events sorted into episodes. */

import type { BabaEvent, EventObject } from "../../../reference/baba/event.ts";
import { type BabaState, startBaba } from "../../../reference/baba/index.ts";
import type { Result } from "../../../reference/session.ts";
import type { Scenario } from "../../case.ts";
import { type Episode, KEY, type Sign, signOf } from "../../causes/diagnosis.ts";
import { resultsOf } from "../../replay.ts";
import { wordOf } from "../notation.ts";
import { APART, episodesOf, signIn, sorted, standingSigns } from "./episodes.ts";
import { type Origins, originsAfter, readingOf } from "./origins.ts";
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
  origins: Origins;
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

export function* stepsOf(scenario: Scenario, reports: readonly string[]): Generator<Step> {
  let events: BabaEvent[] = [];
  let last: Step | undefined;
  const actions = [undefined, ...scenario.actions].values();
  const onEvent = (event: unknown): void => void events.push(event as BabaEvent);
  for (const result of resultsOf({ start: startBaba }, scenario, { onEvent })) {
    last = stepOf(actions.next().value, result as Result<BabaState>, events, last, reports);
    events = [];
    yield last;
  }
}

function stepOf(
  action: unknown,
  result: Result<BabaState>,
  all: BabaEvent[],
  last: Step | undefined,
  reports: readonly string[],
): Step {
  const after = all.findLast(({ kind }) => kind === "stage")?.objects ?? last?.after ?? [];
  const before = last?.after ?? after;
  const events = all.filter(({ kind }) => !NOT_ACTING.has(kind));
  const key = KEY_CLAUSES.get(action);
  const common = key ? [signOf(key, KEY, String(action ?? "start"))] : [];
  const [rules, earlier] = [result.state?.rules ?? [], last?.result.state?.rules ?? []];
  const reading = readingOf(events);
  const episodeOfRule = (rule: string): Episode => {
    const own = events.filter((event) => event.rule === rule && (ABOUT_TEXT.has(event.kind) || APART.has(event.kind)));
    const isRepeated = rules.indexOf(rule) !== rules.lastIndexOf(rule);
    const repeat = isRepeated ? [signOf("baba.rules.listed", "repeated")] : [];
    return sorted([
      LISTED,
      ...repeat,
      ...formOf(rule).signs,
      ...own.filter(({ kind }) => kind !== "met" && kind !== "unmet").map(signIn),
      ...reading(rule),
    ]);
  };
  const onObjects = events.filter(
    (event) => !ABOUT_TEXT.has(event.kind) && !(APART.has(event.kind) && isAboutWords(event)),
  );
  // The rules that go with a destroyed level were not broken.
  const origins = reports.includes("rules")
    ? new Map()
    : originsAfter(last?.origins ?? new Map(), reading, last ? earlier : rules, after.length > 0 ? rules : earlier);
  const forms = [
    ...[...new Set([...earlier, ...rules])].map(formOf),
    ...[...origins].map(([rule, signs]) => ({ subject: formOf(rule).subject, signs })),
  ];
  const episodeOf = episodesOf([before, after], onObjects, standingSigns(forms, common));
  const newRules = [...new Set(rules)].filter((rule) => !earlier.includes(rule));
  return { result, before, after, events: all, episodeOf, common, episodeOfRule, newRules, origins };
}

function isAboutWords({ rule, objects }: BabaEvent): boolean {
  return rule !== undefined && objects.every(({ name }) => wordOf(name) !== undefined);
}
