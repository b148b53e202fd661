import { fail } from "../errors.ts";
import { textOf } from "../json.ts";
import { contentOf, describe, type Node } from "../nodes.ts";
import type { Cardset } from "../rule.ts";
import { type Compiled, cardsetScope, type Expression, type Scope } from "../scope.ts";
import { trim } from "../text.ts";
import { reportLoneId } from "../tracing/value-reports.ts";
import { bool, type CardValue, type Value } from "../values.ts";
import { cardInGame, cardInInput } from "./objects.ts";
import { compileReference } from "./references.ts";

/** `cards.node.is-cardset`: runs one cardset's build flow, even on no cards. */
export function compileIsCardset(node: Node): Expression {
  const selection = textOf(contentOf(node).card_set);
  const id = textOf(contentOf(node).card_rule);
  // Quirk `cards.quirk.single-card-check`: without a bar, a card's id is taken for a reference, and names nothing.
  const select = selection.includes("|") ? compileCardIds(node, selection) : compileCardsOf(node, selection);
  return (scope) => {
    const tested = select(scope);
    const cardset =
      scope.rule.cardsets.get(id) ?? fail("unknown-cardset", `${describe(node)}: no cardset has id "${id}"`);
    if (scope.events && tested.length === 0)
      reportLoneId(scope, selection, (cards, unheard) => matches(cardset, cards, unheard));
    return bool(matches(cardset, tested, scope));
  };
}

function matches(cardset: Cardset, cards: readonly CardValue[], scope: Scope): boolean {
  return cardset.build(cardsetScope(scope, cards)) !== undefined;
}

function compileCardIds(node: Node, list: string): Compiled<CardValue[]> {
  const ids = list
    .split("|")
    .map(trim)
    .filter((id) => id !== "");
  return (scope) => {
    scope.meter.spend(ids.length);
    return ids.map(
      (id) =>
        cardInGame(scope, id) ??
        cardInInput(scope, id) ??
        fail("unknown-card", `${describe(node)}: there is no card "${id}"`),
    );
  };
}

function compileCardsOf(node: Node, reference: string): Compiled<readonly CardValue[]> {
  const value = compileReference(node.flow, reference);
  return (scope) => cardsIn(value(scope));
}

function cardsIn(value: Value): readonly CardValue[] {
  if (value.kind === "card") return [value];
  return value.kind === "cards" || value.kind === "play" ? value.items : [];
}
