/** Finds where `cards.quirk.keyword-space` makes a difference. */

import { PLAY_A, PLAY_B, PLAY_ID, playPropertyName } from "../keywords.ts";
import type { Flow } from "../nodes.ts";
import { stored } from "../properties.ts";
import type { Expression, Scope } from "../scope.ts";
import { type Play, truthOf } from "../values.ts";
import type { Reporter } from "./reporter.ts";

/** The engine's spelling of a keyword that the editor writes without its space, with a dot and a property or without. */
export function withKeywordSpace(text: string): string {
  return text.replace(/^牌型(?=[AB](\.|$)|ID$)/, "牌型 ");
}

/** A reference has named nothing. */
export function reportUnspacedReference(events: Reporter, flow: Flow, word: string): void {
  if (flow.kind === "compare" && [PLAY_A, PLAY_B].includes(withKeywordSpace(word))) {
    events.emit("cards.quirk.keyword-space", undefined, word);
  }
}

/** A compare flow's start node provides nothing under a name. `outputNamed` gives what it does provide. */
export function reportUnspacedOutput(
  scope: Scope,
  name: string,
  outputNamed: (name: string) => Expression | undefined,
): void {
  const meant = outputNamed(withKeywordSpace(name));
  if (meant && truthOf(meant({ ...scope, events: undefined }))) {
    scope.events?.emit("cards.quirk.keyword-space", undefined, name);
  }
}

/** A property of a play is about to be read. */
export function reportUnspacedMember(events: Reporter, { properties, cardset }: Play, property: string): void {
  const spaced = withKeywordSpace(property);
  if (spaced === property) return;
  const meant = spaced === PLAY_ID ? cardset.number : stored(properties, playPropertyName(spaced));
  if (meant !== stored(properties, property)) events.emit("cards.quirk.keyword-space", undefined, property);
}
