import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { startCards } from "../../reference/cards/index.ts";
import { Session } from "../../reference/session.ts";

export const node = (type, content = {}) => ({ type, content });

/** A property that takes these values across the deck. */
export const ranging = (...values) => ({ type: "enum", config: values.map((value) => ({ value })) });
export const upTo = (count) => ({ type: "enum", config: Array.from({ length: count }, (_, i) => ({ value: i + 1 })) });

export const matchAnything = { 1: node(27, { next: "yes" }), yes: node(28, { result: 1 }) };
export const alwaysWins = (result) => ({ 1: node(29, { next: "end" }), end: node(30, { result }) });

/** Deals two of six ranks to each of two players, then asks seat 0 for cards again and again. */
export function setup({
  card = { 点数: upTo(6) },
  userCard = {},
  methods = {},
  players = ["ann", "bob"],
  ...design
} = {}) {
  return {
    name: "test",
    player_count: 2,
    players,
    design: {
      classes: { player: {}, card: { default_properties: card, user_properties: userCard }, table: { methods } },
      cardsets: { 1: { name: "any", build_flow: structuredClone(matchAnything) } },
      match_flow: { 1: node(20, { count: 2, next: "play" }), play: node(21) },
      end_flow: { 1: node(24) },
      ...design,
    },
  };
}

/** Stores the value of node "it" as the table's `x`, then waits. */
export function evaluating(nodes, rest = {}) {
  const store = { 1: node(4, { component: "x", rvalue: "it", next: "play" }), play: node(21) };
  return setup({ match_flow: { ...store, x: node(6, { ident: "table_0", property: "x" }), ...nodes }, ...rest });
}

export const method = (parameters, nodes) => ({
  parameters: Object.fromEntries(parameters.map((name) => [name, { type: "int" }])),
  flow: { 1: node(26, { return: "it" }), ...nodes },
});

/** The protocol's results for a start and each action. */
export function resultsOf(game, actions = [], options = {}) {
  const session = new Session();
  return [session.start(startCards, game, options), ...actions.map((action) => session.step(action))];
}

export function loadRecordings(family = "") {
  const folder = new URL("../../cases/cards/recorded/", import.meta.url);
  return readdirSync(folder)
    .filter((name) => name.endsWith(`${family}.jsonl.gz`))
    .flatMap((name) =>
      gunzipSync(readFileSync(new URL(name, folder)))
        .toString()
        .trim()
        .split("\n"),
    )
    .map((line) => JSON.parse(line));
}

export const actionsOf = (recording) => recording.steps.map(({ action }) => action);

export const deck = node(6, { ident: "table_0", property: "卡牌池" });

export function eventsOf(game, actions = []) {
  const events = [];
  resultsOf(game, actions, { onEvent: (event) => events.push(event) });
  return events;
}
