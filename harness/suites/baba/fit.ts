/** What a scenario asks of a partial engine, worked out from its content and its trace. */

import { startBaba } from "../../../reference/baba/index.ts";
import { WORDS } from "../../../reference/baba/vocabulary.ts";
import type { Result } from "../../../reference/session.ts";
import { type Piece, wordOf } from "../../../reports/games/baba/notation.ts";
import { piecesIn, tileOf } from "../../../reports/games/baba/pieces.ts";
import { type Declaration, type Fields, isMap } from "../../../reports/results.ts";
import { type Rehearsal, rehearse } from "../rehearse.ts";
import type { Fit, Scenario } from "../suite.ts";
import { compare } from "./compare.ts";
import { renameNouns } from "./nouns.ts";

export const LACKS = ["transform", "stacked-setup", "stacked-text", "setup-facing", "id-order"] as const;

function play(scenario: Scenario): Rehearsal {
  return rehearse({ start: startBaba }, scenario, { quickTrace: true });
}

export function fit(scenario: Scenario, { words, nouns, actions, lacks = [] }: Declaration): Fit {
  const setup = isMap(scenario.setup) ? scenario.setup : {};
  const objects = piecesIn(setup.objects);
  const rehearsal = play(scenario);
  const { features } = rehearsal.trace;
  const uses: Record<string, () => boolean> = {
    transform: () => features.has("transform"),
    "stacked-text": () => features.has("stacked-text"),
    "stacked-setup": () => new Set(objects.map(tileOf)).size < objects.length,
    "setup-facing": () => objects.some(({ dir }) => dir !== "right"),
    "id-order": () => restsOnIdOrder({ ...scenario, setup: { ...setup, objects: objects.toReversed() } }, rehearsal),
  };
  const undeclared = (key: string, used: Iterable<string>, declared: string[] | undefined): string[] =>
    declared ? [...new Set(used)].filter((value) => !declared.includes(value)).map((value) => `${key}:${value}`) : [];
  const renaming = nouns && renameNouns(setup, nouns, features.has("named-noun"));
  return {
    unmet: [
      ...undeclared("words", wordsUsed(objects, features), words),
      ...undeclared("actions", scenario.actions.map(nameOf), actions),
      ...lacks.filter((lack) => uses[lack]?.()).map((lack) => `lacks:${lack}`),
      ...(renaming?.unmet ?? []),
    ],
    translation: renaming?.translation,
  };
}

/** An action that is malformed on purpose may be any value. */
function nameOf(action: unknown): string {
  return typeof action === "string" ? action : JSON.stringify(action);
}

function wordsUsed(objects: readonly Piece[], features: ReadonlySet<string>): string[] {
  const traced = [...features]
    .filter((feature) => feature.startsWith("word:"))
    .map((feature) => feature.slice("word:".length));
  // A cursor obeys a base rule, which needs SELECT though no text shows it.
  const implied = objects.map(({ name }) => (name === "cursor" ? "select" : wordOf(name)));
  return [...traced, ...implied].filter((word): word is string => word !== undefined && WORDS.has(word));
}

function restsOnIdOrder(reversed: Scenario, { results }: Rehearsal): boolean {
  const differs = (one: Fields = {}, other: Result | undefined): boolean =>
    Object.keys(one).some((field) => compare(field, one[field], other?.state?.[field], "literal").length > 0);
  const others = play(reversed).results;
  return results.some(({ state }, step) => differs(state, others[step]));
}
