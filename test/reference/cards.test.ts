import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ERROR_CODES, NODE_TYPES, openEnvelope, startCards } from "../../reference/cards/index.ts";
import { Trace } from "../../reference/game.ts";
import {
  actionsOf,
  evaluating,
  loadRecordings,
  matchAnything,
  method,
  node,
  resultsOf,
  setup,
} from "./cards-fixtures.ts";

const recordings = loadRecordings();

function deepFreeze(value) {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

/** Every [object, key] in a JSON value. */
function placesIn(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]);
}

test("the node types and error codes are exactly those of the recordings", () => {
  const tags = [...new Set(recordings.flatMap(({ tags }) => tags))];
  const after = (prefix) =>
    new Set(tags.filter((tag) => tag.startsWith(prefix)).map((tag) => tag.slice(prefix.length)));
  expect(new Set([...NODE_TYPES.keys()].map(String))).toEqual(after("node-"));
  expect(new Set(ERROR_CODES)).toEqual(after("error:"));
  expect(NODE_TYPES.get(21).name).toBe("wait for cards");
});

describe("the envelope", () => {
  const { design } = setup();

  const about = { name: "War", playerCount: 2, description: "" };

  test.each([
    ["the editor's", { ...about, design }, ["design"]],
    ["the server's", { success: true, data: { id: 7, ...about, design } }, ["data", "design"]],
    ["the proposed one", { meta: about, design }, ["design"]],
  ])("gives its design, name and player count: %s", (_, file, path) => {
    expect(openEnvelope(file)).toEqual({ design, path, name: "War", playerCount: 2 });
    expect(resultsOf({ ...setup(), design: file })).toEqual(resultsOf(setup()));
  });

  test.each([[design], [{ ...design, meta: {}, design: "a note" }], [{ data: {} }], [null], ["text"]])(
    "leaves other files alone: %#",
    (file) => {
      expect(openEnvelope(file)).toEqual({ design: file, path: [] });
    },
  );
});

test.each(["__proto__", "constructor", "toString"])("%s is an ordinary name for anything", (name) => {
  const game = setup({
    players: [name, "bob"],
    card: { [name]: { type: "int", default: 4 } },
    methods: { [name]: method([name], { 1: node(26, { return: name }) }) },
    cardsets: { [name]: { name, build_flow: matchAnything } },
    match_flow: {
      1: node(4, { component: name, rvalue: "call", next: "deal" }),
      [name]: node(6, { ident: "table_0", property: name }),
      call: node(1, { object: "table_0", method: name, parameter: ["sum"] }),
      sum: node(10, { lval: name, rval: "ofCard" }),
      ofCard: node(6, { ident: "card_1", property: name }),
      deal: node(20, { next: "play" }),
      play: node(21, { next: "settle" }),
      settle: node(18),
    },
    userCard: { copy: { type: "enum", config: [{ value: 1 }, { value: 2 }] } },
    end_flow: { 1: node(24, { result: 9 }) },
  });
  const { state } = resultsOf(game, [{ player: name, cards: ["card_1"] }])[1];
  expect(Object.entries(state.table)).toContainEqual([name, 4]);
  expect(Object.entries(state.discard_pile[0].properties)).toContainEqual([name, 4]);
  expect(Object.entries(state.hands)).toContainEqual([name, []]);
  expect(Object.entries(state.settlement_results)).toContainEqual([name, 9]);
});

test("arithmetic never gives minus zero", () => {
  const [{ state }] = resultsOf(evaluating({ it: node(10, { operator: 3, lval: "-1", rval: "+2" }) }));
  expect(state.table.x).toBe(0);
});

test("an error names the place in the design", () => {
  const message = (game) => resultsOf(game)[0].error.message;
  expect(message(setup({ end_flow: { 1: { type: "24" } } }))).toBe(
    "design.end_flow.1.type must be an integer from 0 to 65535",
  );
  expect(message(evaluating({ it: node(13) }))).toBe('node "it" of design.match_flow needs the string "component"');
});

test("a game shares nothing with its input or its states", () => {
  const input = setup({ match_flow: { 1: node(20, { next: "play" }), play: node(21, { options: [{ value: 1 }] }) } });
  const game = startCards(input);
  game.play({ player: "ann", cards: ["card_1"] });
  const before = structuredClone(game.state());
  for (const [owner, key] of [...placesIn(input), ...placesIn(game.state())]) owner[key] = "spoilt";
  expect(game.state()).toEqual(before);
});

test("a mangled recording gives a state or a known error, leaves its input alone and keeps every card", () => {
  const words = [
    "1",
    "2",
    "n2",
    "",
    " ",
    "cards",
    "A",
    "玩家",
    "table_0",
    "card_1",
    "card_1|",
    "player_0",
    "__proto__",
  ];
  const junk = fc.oneof(
    fc.constantFrom(undefined, ...words),
    fc.integer({ min: -2, max: 31 }),
    fc.constantFrom(2.5, 2 ** 53, -(2 ** 53) + 1),
    fc.jsonValue({ maxDepth: 2 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(), junk), { minLength: 1, maxLength: 4 });
  const known = [undefined, ...ERROR_CODES, "limit-exceeded", "no-game"];
  const cardCount = ({ deck, hands, discard_pile }) => [deck, ...Object.values(hands), discard_pile].flat().length;

  const property = fc.property(fc.nat(recordings.length - 1), edits, (pick, changes) => {
    const input = structuredClone({ setup: recordings[pick].setup, actions: actionsOf(recordings[pick]) });
    const places = [...placesIn(input.setup), ...placesIn(input.actions)];
    for (const [at, value] of changes) {
      const [owner, key] = places[at % places.length];
      owner[key] = structuredClone(value);
    }
    deepFreeze(input);
    const results = resultsOf(input.setup, input.actions);
    expect(JSON.stringify(resultsOf(input.setup, input.actions, { trace: new Trace() }))).toBe(JSON.stringify(results));
    for (const { error, state } of results) {
      expect(known).toContain(error?.code);
      if (state) expect(cardCount(state)).toBe(cardCount(results[0].state));
    }
  });
  fc.assert(property, { seed: 20_260_101, numRuns: 1500 });
});
