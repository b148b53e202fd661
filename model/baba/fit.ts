/** What a scenario asks of a partial engine, worked out from its content and its trace. */

import { startBaba } from "../../reference/baba/index.ts";
import type { Scenario } from "../case.ts";
import type { Declaration } from "../declaration.ts";
import { isMap } from "../fields.ts";
import { resultsOf, traceOf } from "../replay.ts";
import type { Fit } from "../suite.ts";
import { compare } from "./compare.ts";
import { type Piece, wordOf } from "./notation.ts";
import { renameNouns } from "./nouns.ts";
import { piecesIn, tileOf } from "./pieces.ts";
import { rulesetIn } from "./ruleset.ts";

export const LACKS = ["transform", "stacked-setup", "stacked-text", "setup-facing", "id-order"] as const;

const BABA = { start: startBaba };

export function fit(scenario: Scenario, { words, nouns, actions, lacks = [] }: Declaration): Fit {
  const setup = isMap(scenario.setup) ? scenario.setup : {};
  const objects = piecesIn(setup.objects);
  const { features } = traceOf(BABA, scenario, { quickTrace: true });
  const uses: Record<string, () => boolean> = {
    transform: () => features.has("transform"),
    "stacked-text": () => features.has("stacked-text"),
    "stacked-setup": () => new Set(objects.map(tileOf)).size < objects.length,
    "setup-facing": () => objects.some(({ dir }) => dir !== "right"),
    "id-order": () => !playAlike(scenario, { ...scenario, setup: { ...setup, objects: objects.toReversed() } }),
  };
  const undeclared = (key: string, used: Iterable<string>, declared: string[] | undefined): string[] =>
    declared ? [...new Set(used)].filter((value) => !declared.includes(value)).map((value) => `${key}:${value}`) : [];
  const renaming = nouns && renameNouns(setup, nouns, features.has("named-noun"));
  return {
    unmet: [
      ...undeclared(
        "words",
        wordsUsed(objects, features).filter((word) => rulesetIn(setup).words.has(word)),
        words,
      ),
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
  return [...traced, ...implied].filter((word): word is string => word !== undefined);
}

function playAlike(one: Scenario, other: Scenario): boolean {
  const others = resultsOf(BABA, other);
  for (const { state = {} } of resultsOf(BABA, one)) {
    const otherState = others.next().value?.state;
    const differs = ([field, value]: [string, unknown]): boolean =>
      compare(field, value, otherState?.[field], "literal").length > 0;
    if (Object.entries(state).some(differs)) return false;
  }
  return true;
}
