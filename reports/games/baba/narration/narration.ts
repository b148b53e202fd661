/** A step of Baba in sentences. */

import { piecesIn } from "../../../../model/baba/pieces.ts";
import { groupBy } from "../../../../model/collections.ts";
import { isMap } from "../../../../model/fields.ts";
import { clip } from "../../../../model/text.ts";
import type { BabaEvent, EventKind, Happening } from "../../../../reference/baba/event.ts";
import type { BabaState } from "../../../../reference/baba/types.ts";
import { capitalised, listed } from "../../../sentences.ts";
import type { HeardStep, Sentence } from "../../view.ts";
import { distinct, type Namer, namerFor } from "./names.ts";
import { WORDING } from "./wording.ts";

type Step = HeardStep<BabaState, BabaEvent>;

export interface Stage {
  name: string;
  /** The board after it. */
  objects: BabaEvent["objects"];
  sentences: Sentence[];
}

const ABOUT_TEXT: readonly EventKind[] = ["spelled", "read", "refused", "derived", "overruled"];
/** A turn that leads straight to one of these is told with it. */
const AFTER_TURNING: readonly EventKind[] = ["stepped", "blocked", "stuck"];
const HAULED: readonly EventKind[] = ["pushed", "pulled"];
const REPEATED: readonly EventKind[] = ["stepped", ...HAULED];
const MOST_RULES = 12;

export function narrateBaba(heard: HeardStep): Sentence[] {
  const step = heard as unknown as Step;
  if (!step.result.state) return [];
  const sentences = [...openingOf(step), ...stagesOf(step).flatMap((stage) => stage.sentences)];
  if (sentences.length > 0) return sentences;
  // A doom is told when it is found, which for the start's is a step before it strikes.
  const isStruck = step.before?.status === "playing" && step.result.state.status !== "playing";
  return [{ text: isStruck ? "The level, doomed from its start, was destroyed." : "Nothing happened." }];
}

function openingOf({ before, result }: Step): Sentence[] {
  if (before) return [];
  const rules = [...new Set(result.state?.rules)].map((rule) => clip(rule, 80).toUpperCase());
  const shown =
    rules.length > MOST_RULES ? [...rules.slice(0, MOST_RULES), `${rules.length - MOST_RULES} more`] : rules;
  const text =
    rules.length > 0 ? `The ${rules.length > 1 ? "rules are" : "rule is"} ${listed(shown)}.` : "No rule is listed.";
  return [{ text, clause: "baba.basics.reading" }];
}

/** The stages that changed something, and then the end of the action. */
export function stagesOf(step: Step): Stage[] {
  const { setup, before, result, events } = step;
  const name = namerFor(before?.objects ?? piecesIn(isMap(setup) && setup.objects));
  const isNews = newsIn(step);
  const broken = [...new Set(before?.rules)].filter((rule) => !result.state?.rules.includes(rule));
  const told = new Set<string>();
  const stages: Stage[] = [];
  let happenings: BabaEvent[] = [];
  for (const event of events) {
    if (event.kind !== "stage") {
      if (isNews(event)) happenings.push(event);
      continue;
    }
    const hasRead = event.name === "reading" || event === events.at(-1);
    const losses = (hasRead ? broken.splice(0) : []).map((rule) => ({
      text: `The rule ${clip(rule, 80).toUpperCase()} no longer holds.`,
      clause: "baba.basics.rules-follow-text",
    }));
    // Rules are read and conditions tested many times in a turn, to the same effect.
    const isFresh = ({ text, clause }: Sentence): boolean => told.size < told.add(`${text} ${clause}`).size;
    const sentences = [...losses, ...sentencesOf(happenings, name)].filter(isFresh);
    stages.push({ name: event.name ?? "", objects: event.objects, sentences });
    happenings = [];
  }
  return stages;
}

/** Whether an event is worth a sentence. All text is read again when any of it moves, which is no news of the rest. */
function newsIn({ before, result, events }: Step): (event: BabaEvent) => boolean {
  const [old, now] = [new Set(before?.rules), new Set(result.state?.rules)];
  const touched = new Set(
    events.flatMap(({ kind, objects }) =>
      kind in WORDING && !ABOUT_TEXT.includes(kind) ? (objects[0]?.id ?? []) : [],
    ),
  );
  const haveChanged = old.size !== now.size || [...now].some((rule) => !old.has(rule));
  return ({ kind, rule = "", objects }) => {
    if (!ABOUT_TEXT.includes(kind)) return kind === "quirk" || kind === "chance" || kind in WORDING;
    if (kind === "read" || kind === "derived") return before !== undefined && !old.has(rule) && now.has(rule);
    return !before || (kind === "overruled" && haveChanged) || objects.some(({ id }) => touched.has(id));
  };
}

/** Like happenings to different objects make one sentence. */
function sentencesOf(events: readonly BabaEvent[], name: Namer): Sentence[] {
  const motion = ({ objects, direction }: BabaEvent): string => `${objects[0]?.id} ${direction}`;
  const attempts = new Set(events.filter(({ kind }) => AFTER_TURNING.includes(kind)).map(motion));
  const turns = new Set(events.filter(({ kind }) => kind === "turned").map(motion));
  const kept = events.filter((event) => event.kind !== "turned" || !attempts.has(motion(event)));
  const moves = groupBy(
    kept.filter(({ kind }) => REPEATED.includes(kind)),
    (event) => `${event.kind} ${motion(event)}`,
  );
  const repeats = new Map([...moves.values()].flatMap((same) => same.map((event, index) => [event, index] as const)));
  const alike = groupBy(kept, (event) => {
    const { kind, clause, word, negated, direction, rule, objects } = event;
    if (kind === "quirk" || kind === "chance") return `${kind} ${clause}`;
    const names = objects.slice(0, HAULED.includes(kind) ? 1 : undefined).map((object) => object.name);
    return JSON.stringify([
      kind,
      clause,
      word,
      negated,
      direction,
      rule,
      names,
      turns.has(motion(event)),
      repeats.get(event),
    ]);
  });
  return [...alike.values()].map((group) => {
    const [first] = group as [BabaEvent];
    return sentenceOf(group, name, turns.has(motion(first)), repeats.get(first) ?? 0);
  });
}

function sentenceOf(group: readonly BabaEvent[], name: Namer, hasTurned: boolean, repeats: number): Sentence {
  const { kind, clause, negated, direction, word = "", rule = "" } = group[0] as BabaEvent;
  const subjects = distinct(group.flatMap(({ objects }) => objects.slice(0, 1)));
  const who = name(subjects);
  if (kind === "quirk") return { text: `A quirk acts${who && ` on ${who}`}.`, clause, isQuirk: true };
  if (kind === "chance") return { text: `Chance decided${who && ` for ${who}`}, so the original may differ.`, clause };

  const rest = distinct(group.flatMap(({ objects }) => objects.slice(1)));
  // Those of a chain that is pushed or pulled are not also named as its cause.
  const causes = HAULED.includes(kind) ? rest.filter(({ id }) => !subjects.some((one) => one.id === id)) : rest;
  const text = WORDING[kind as Happening]({
    ...{ clause, negated, direction, tile: group.at(-1)?.tile, subjects, rest, who, others: name(causes), hasTurned },
    was: subjects.length > 1 ? "were" : "was",
    are: rest.length > 1 ? "are" : "is",
    word: clip(word, 30).toUpperCase(),
    rule: isRestricted(rule) ? "" : clip(rule, 80).toUpperCase(),
  });
  const times = repeats > 0 ? ` again${repeats > 1 ? `, which makes ${repeats + 1} times` : ""}` : "";
  return { text: `${capitalised(text)}${times}.`, clause };
}

/** A rule with NOT adds the inverse of its conditions to those that it restricts, in brackets that nobody could read. */
function isRestricted(rule: string): boolean {
  return /[()]/.test(rule.replace(/\((?:right|up|left|down|mimic)\)/g, ""));
}
