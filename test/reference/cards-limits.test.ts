import { describe, expect, test } from "vitest";
import { LIMITS } from "../../reference/cards/index.ts";
import { Trace } from "../../reference/game.ts";
import { deck, evaluating, method, node, resultsOf, setup, upTo } from "./cards-fixtures.ts";

const range = (count) => Array.from({ length: count }, (_, i) => i);
const mapOf = (count, entry) => Object.fromEntries(range(count).map(entry));
const users = (count) => range(count).map((i) => `user ${i}`);
const nested = (depth) => range(depth - 1).reduce((inner) => [inner], []);

const bigDeck = { card: { 点数: upTo(LIMITS.cards) } };
const forAllCards = (test, nodes = {}) =>
  evaluating({ deck, it: node(11, { operator: 2, set: "deck", component: "test" }), test, ...nodes }, bigDeck);
const callF = node(1, { object: "table_0", method: "f" });
const withOptions = (options) => setup({ match_flow: { 1: node(22, { options }) } });

/** A sum of `depth` nested nodes, each of which uses the next one `uses` times. */
function chain(depth, uses, last = node(8, { value: 0 })) {
  const id = (i) => (i === 0 ? "it" : `n${i}`);
  const sum = (i) => node(10, { lval: id(i + 1), rval: uses === 2 ? id(i + 1) : "+1" });
  return { ...mapOf(depth - 1, (i) => [id(i), sum(i)]), [id(depth - 1)]: last };
}

const selfTest = { 1: node(15, { card_set: "cards", card_rule: "1" }) };
const quantifyingItself = node(11, { set: "deck", component: "it" });

const PAST_A_LIMIT = {
  "a node that refers to itself": evaluating({ it: node(13, { component: "it" }) }),
  "a quantifier that tests itself": evaluating({ deck, it: quantifyingItself }),
  "a property of itself": evaluating({ it: node(6, { operator: 1, ident: "it" }) }),
  "a call that is its own argument": evaluating(
    { it: node(1, { object: "table_0", method: "f", parameter: ["it"] }) },
    { methods: { f: method(["p"], {}) } },
  ),
  "a method that calls itself": evaluating({ it: callF }, { methods: { f: method([], { it: callF }) } }),
  "a cardset that tests itself": evaluating(
    { it: selfTest[1] },
    { cardsets: { 1: { name: "a", build_flow: selfTest } } },
  ),
  "a method that sorts its own result as a step": evaluating(
    { it: callF },
    { methods: { f: { flow: { 1: node(2, { selection: "it" }), it: callF } } } },
  ),
  "nesting one level too deep": evaluating(chain(LIMITS.depth + 1, 1)),
  "an expression that doubles sixty times": evaluating(chain(60, 2)),
  "calls that double sixty times": evaluating(chain(60, 2, callF), { methods: { f: method([], {}) } }),
  "cardset tests that double sixty times": evaluating(chain(60, 2, node(15, { card_set: "card_1", card_rule: "1" }))),
  "a sort of the deck for every card": forAllCards(node(2, { selection: "deck", properties: [{ name: "x" }] })),
  "a sort by ten thousand keys": evaluating(
    { deck, it: node(2, { selection: "deck", properties: range(10_000).map((i) => ({ name: `k${i}` })) }) },
    bigDeck,
  ),
  "a quantifier over the deck for every card": forAllCards(node(11, { set: "deck", component: "false" })),
  "a map of the deck for every card": forAllCards(node(6, { operator: 2, ident: "deck", property: "点数" })),
  "a long list of ids for every card": forAllCards(node(15, { card_set: "card_1|".repeat(10_000), card_rule: "1" })),
  "a loop of deals over a large deck": setup({ match_flow: { 1: node(20, { count: 0, next: "1" }) }, ...bigDeck }),
  "a deck one card too large": setup({ card: { 点数: upTo(LIMITS.cards + 1) } }),
  "a deck of a billion cards": setup({ card: mapOf(9, (i) => [`p${i}`, upTo(10)]) }),
  "a deck too large for a double": setup({ card: mapOf(2000, (i) => [`p${i}`, upTo(2)]) }),
  "a large deck with a long property name": setup({ card: { ["x".repeat(100_000)]: upTo(1000) } }),
  "one player too many": setup({ players: users(LIMITS.players + 1) }),
  "too many nodes": setup({ end_flow: mapOf(LIMITS.designEntries, (i) => [i, node(24)]) }),
  "options that nest too deeply": withOptions(nested(100_000)),
  "too many options": withOptions(range(LIMITS.optionValues)),
  "a sum past 2^53": evaluating({ it: node(10, { lval: "9007199254740991", rval: "+1" }) }),
  "a constant past 2^53": evaluating({ it: node(8, { value: 2 ** 53 }) }),
  "a literal past 2^53": evaluating({ it: node(13, { component: "-9007199254740993" }) }),
  "a default past 2^53": setup({ card: { 点数: { type: "int", default: 2 ** 60 } } }),
};

describe.each([
  ["without a trace", () => undefined],
  ["with a trace", () => new Trace()],
])("%s", (_, newTrace) => {
  test.each(Object.keys(PAST_A_LIMIT))("%s is limit-exceeded", (name) => {
    const [start] = resultsOf(PAST_A_LIMIT[name], [], { trace: newTrace() });
    expect(start.error?.code).toBe("limit-exceeded");
  });
});

describe("up to the limits", () => {
  test("the deepest nesting is evaluated", () => {
    expect(resultsOf(evaluating(chain(LIMITS.depth, 1)))[0].state.table.x).toBe(LIMITS.depth - 1);
  });

  test("the largest deck is dealt to the most players", () => {
    const match_flow = { 1: node(20, { count: 10, next: "play" }), play: node(21) };
    const [{ state }] = resultsOf(setup({ match_flow, players: users(LIMITS.players), ...bigDeck }));
    expect(state.deck).toEqual([]);
    expect(state.hands["user 999"].at(-1).id).toBe("card_10000");
  });

  test("the largest integer is exact", () => {
    const [{ state }] = resultsOf(evaluating({ it: node(10, { lval: "9007199254740990", rval: "+1" }) }));
    expect(state.table.x).toBe(Number.MAX_SAFE_INTEGER);
  });

  test("the deepest options are handed back", () => {
    const options = nested(LIMITS.optionDepth);
    expect(resultsOf(withOptions(options))[0].state.pending_action.options).toEqual(options);
  });

  test("a node past a limit does no harm until it is reached", () => {
    const game = evaluating({ it: node(8, { value: 7 }), unused: node(8, { value: 2 ** 60 }) });
    expect(resultsOf(game)[0].state.table.x).toBe(7);
  });

  test("each request has its own allowance of work", () => {
    const game = evaluating({ ...chain(20, 2), play: node(22, { next: "1" }) });
    const results = resultsOf(game, Array(2).fill({ player: "ann", choice: 0 }));
    expect(results.map(({ error }) => error)).toEqual([undefined, undefined, undefined]);
  });
});

test("a play whose judging passes a limit is turned away, and the game goes on", () => {
  const build_flow = {
    1: node(16, { condition: "many", next_true: "self", next_false: "yes" }),
    many: node(14, { operator: 1, lval: "cards", rval: "+1" }),
    self: selfTest[1],
    yes: node(28, { result: 1 }),
  };
  const [, endless, single] = resultsOf(setup({ cardsets: { 1: { name: "a", build_flow } } }), [
    { player: "ann", cards: ["card_1", "card_3"] },
    { player: "ann", cards: ["card_1"] },
  ]);
  expect(endless.error.code).toBe("limit-exceeded");
  expect(endless.state.hands.ann).toHaveLength(2);
  expect(single.error).toBeUndefined();
});
