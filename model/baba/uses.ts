/** What a scenario asks of an engine, as far as its content shows. */

import type { Scenario } from "../case.ts";
import { type Fields, isMap } from "../fields.ts";
import { type Piece, wordOf } from "./notation.ts";
import { piecesIn, tileOf, writesRoles } from "./pieces.ts";
import { rulesetIn } from "./ruleset.ts";

/** The additions to the protocol that an engine is sent only if it asks for them. */
export const EXTRAS: Record<string, (setup: Fields, actions: readonly unknown[]) => boolean> = {
  icons: writesRoles,
  tick: (_setup, actions) => actions.includes("tick"),
  vocabulary: ({ vocabulary }) => vocabulary !== undefined,
};

export const LACKS_IN_SETUP: Record<string, (objects: readonly Piece[]) => boolean> = {
  "stacked-setup": (objects) => new Set(objects.map(tileOf)).size < objects.length,
  "setup-facing": (objects) => objects.some(({ dir }) => dir !== "right"),
};

export function usesOf({ setup: given, actions }: Scenario): string[] {
  const setup = isMap(given) ? given : {};
  const objects = piecesIn(setup.objects);
  const { words } = rulesetIn(setup);
  // A cursor obeys a base rule, which needs SELECT though no text shows it.
  const shown = objects.map(({ name }) => (name === "cursor" ? "select" : (wordOf(name) ?? "")));
  const uses = {
    extras: Object.keys(EXTRAS).filter((extra) => EXTRAS[extra]?.(setup, actions)),
    words: shown.filter((word) => words.has(word)),
    actions: actions.filter((action) => action !== "tick").map(nameOf),
    lacks: Object.keys(LACKS_IN_SETUP).filter((lack) => LACKS_IN_SETUP[lack]?.(objects)),
  };
  return Object.entries(uses).flatMap(([key, values]) => [...new Set(values)].map((value) => `${key}:${value}`));
}

/** An action that is malformed on purpose may be any value. */
function nameOf(action: unknown): string {
  return typeof action === "string" ? action : JSON.stringify(action);
}
