/** What a game must supply for its failures to be traced to their causes. docs/causes.md has the method. */

import type { Moment, Scenario } from "../case.ts";
import type { Fields } from "../fields.ts";
import type { Blame, Frame, Playback } from "../results.ts";

/** An event of the reference without its place and time: a clause, a kind and perhaps a word, with spaces between. */
export type Sign = string;

/** Things that met in one step, as the signs of all that acted on them. */
export type Episode = readonly Sign[];

/** The kind of a sign that tells the action, such as a wait. It is in every episode of its step. */
export const KEY = "key";

/** A `variant` only tells two signs apart. */
export function signOf(clause: string, kind: string, word?: string, variant?: string): Sign {
  if (word === undefined) return `${clause} ${kind}`;
  return variant === undefined ? `${clause} ${kind} ${word}` : `${clause} ${kind} ${word} ${variant}`;
}

export function partsOf(sign: Sign): { clause: string; kind: string; word?: string } {
  const [clause = "", kind = "", word] = sign.split(" ");
  return { clause, kind, word };
}

/** Whether a sign tells how a condition came out. If that is wrong, any symptom may follow. */
export function isTest(sign: Sign): boolean {
  return ["met", "unmet"].includes(partsOf(sign).kind);
}

/** Where a fault arises. */
export interface Setting {
  /** The sign that names it. */
  sign: Sign;
  /** Those without which the engine is mostly right. */
  narrowing: readonly Sign[];
  /** Those that always come with it, the most telling first. */
  shared: readonly Sign[];
}

export interface Diagnosis {
  /** The episodes of the reference's start, then of each step. */
  episodes(scenario: Scenario, reports: readonly string[]): Iterable<Episode[]>;
  /** Where an engine first went wrong, if that can be told. `paths` are those of the failure's differences. */
  blame(playback: Playback, reports: readonly string[], paths: readonly string[]): Blame | undefined;
  /** The symptoms that these checks would not notice. */
  unnoticed(moments: readonly Moment[]): string[];
  /** How directly a sign speaks of what a symptom says went wrong, from 0 to 1. One of 0 never names a cause. */
  bearing(sign: Sign, symptom: string): number;
  /** The feature of the game that a clause belongs to, if that has several clauses. Otherwise the clause. */
  topicOf(clause: string): string;
  /** One sentence: what the engine does there. */
  summary(setting: Setting, symptom: string): string;
  /** A scenario that begins just before one of its steps, and ends with it. */
  around(scenario: Scenario, step: number): Scenario;
  /** Smaller scenarios, the boldest first. */
  reductions(scenario: Scenario): Iterable<Scenario>;
  /** How large a scenario is, in a unit of the game's own. */
  size(scenario: Scenario): number;
  /** Whether a scenario can be taken in at a glance. */
  isSmall(scenario: Scenario): boolean;
  /** The part of a state that shows a symptom. */
  showing(state: Fields, symptom: string): Fields;
}

/** How a summary begins. Not every situation has words of its own, and the clause stands beside it anyway. */
export function opening(situation: string | undefined): string {
  return situation ? `When ${situation}` : "Where this clause applies";
}

/** The symptoms that any game may have. */
export const COMMON_SYMPTOMS = {
  crashed: "crashes or hangs",
  refused: "answers with an error, where the original goes on",
  accepted: "goes on, where the original answers with an error",
  "other-error": "answers with another error than the original's",
  malformed: "leaves out part of the state, or gives it another shape",
} as const;

/** What is wrong with a reply as a whole, if anything is. */
export function commonSymptom(
  expected: { error?: { code: string } },
  actual: Frame["actual"],
  comparesCodes: boolean,
): keyof typeof COMMON_SYMPTOMS | undefined {
  if (!actual) return "crashed";
  if (!expected.error) return actual.error && "refused";
  if (!actual.error) return "accepted";
  return comparesCodes && actual.error.code !== expected.error.code ? "other-error" : undefined;
}
