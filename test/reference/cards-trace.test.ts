import { describe, expect, test } from "vitest";
import { Trace } from "../../reference/game.ts";
import {
  actionsOf,
  alwaysWins,
  deck,
  evaluating,
  loadRecordings,
  matchAnything,
  method,
  node,
  ranging,
  resultsOf,
  setup,
  upTo,
} from "./cards-fixtures.ts";

function traceOf(game, actions = []) {
  const trace = new Trace();
  resultsOf(game, actions, { trace });
  return trace;
}

const ann = (...cards) => ({ player: "ann", cards });
const twoPlays = [ann("card_1"), ann("card_3")];
const ofSize = (size) => ({
  1: node(16, { condition: "fits", next_true: "yes" }),
  fits: node(14, { lval: "cards", rval: `+${size}` }),
  yes: node(28, { result: 1 }),
});

test("features are the node types and operators that ran, not those that merely exist", () => {
  const game = evaluating({ it: node(10, { operator: 2, lval: "c", rval: "c" }), c: node(8), unused: node(14) });
  expect([...traceOf(game).features].sort()).toEqual(["node:10", "node:21", "node:4", "node:8", "op:10:2"]);
});

describe("on the recordings", () => {
  const traced = loadRecordings().map((recording) => {
    const trace = new Trace();
    return { ...recording, trace, results: resultsOf(recording.setup, actionsOf(recording), { trace }) };
  });
  const idsWhere = (test) => traced.filter(test).map(({ id }) => id);
  const isTagged = ({ tags }) => tags.includes("order-dependent");
  const isFlagged = ({ trace }) => trace.unsettled.has("hash-order");

  test("tracing changes no answer", () => {
    const differs = (each) => JSON.stringify(each.results) !== JSON.stringify(resultsOf(each.setup, actionsOf(each)));
    expect(traced).toHaveLength(2322);
    expect(idsWhere(differs)).toEqual([]);
  });

  test("the node types are those that ran on the original", () => {
    const typesIn = (names, prefix) =>
      names
        .filter((name) => name.startsWith(prefix))
        .map((name) => name.slice(5))
        .sort()
        .join();
    const differs = ({ tags, trace }) => typesIn(tags, "node-") !== typesIn([...trace.features], "node:");
    expect(idsWhere((each) => differs(each) && !each.id.startsWith("diff-"))).toEqual([]);
  });

  test("hash order is flagged wherever the original varied, and on few others", () => {
    expect(idsWhere((each) => isTagged(each) && !isFlagged(each))).toEqual([]);
    expect(idsWhere((each) => isFlagged(each) && !isTagged(each)).length).toBeLessThan(30);
  });
});

describe("a quirk fires only where it makes a difference", () => {
  const stepping = (step, nodes = {}) =>
    setup({ match_flow: { 1: { ...step, next: "play" }, play: node(21), ...nodes } });
  const sortDeck = (order) => stepping(node(2, { selection: "deck", properties: [{ name: "点数", order }] }), { deck });
  const building = (build_flow) => setup({ cardsets: { 1: { name: "a", build_flow } } });
  const buildReads = (property) =>
    building({ 1: node(6, { ident: "table_0", property, next: "yes" }), yes: node(28, { result: 1 }) });
  const comparing = (compare_flow) =>
    setup({ cardsets: { 1: { name: "a", build_flow: matchAnything, compare_flow } } });
  const compareReads = (property) =>
    comparing({
      1: node(29, { next: "read" }),
      read: node(6, { operator: 1, ident: "1", property, next: "end" }),
      end: node(30),
    });
  const playReads = (property) =>
    comparing({ 1: node(6, { operator: 1, ident: "A", property, next: "end" }), end: node(30) });
  const tableValue = (property) =>
    evaluating({
      start: node(17),
      table: node(6, { operator: 1, ident: "start", property: "牌桌" }),
      it: node(6, { operator: 1, ident: "table", property }),
    });
  const holder = (seat) =>
    stepping(node(4, { component: "p", rvalue: seat }), { p: node(6, { ident: "table_0", property: "本轮应出牌者" }) });
  const twoCardsets = (second) =>
    setup({ cardsets: { 2: { name: "a", build_flow: ofSize(1) }, 10: { name: "b", build_flow: second } } });
  const loneId = (build_flow) =>
    evaluating(
      { it: node(15, { card_set: "card_1", card_rule: "1" }) },
      { cardsets: { 1: { name: "a", build_flow } } },
    );
  const rankAt = (index) =>
    evaluating({
      deck,
      ranks: node(6, { operator: 2, ident: "deck", property: "点数" }),
      it: node(5, { selection: "ranks", index }),
    });
  const endWait = (match) =>
    setup({
      match_flow: { 1: node(18), end: node(17), ...match },
      end_flow: { 1: node(23, { next: "ask" }), ask: node(21, { next: "end" }), end: node(24) },
    });
  const dealThenSettle = { 1: node(20, { next: "settle" }), settle: node(18) };
  const choosing = setup({ match_flow: { 1: node(22, { options: [{ value: 1 }] }) } });
  const takingTurns = setup({
    match_flow: {
      1: node(20, { count: 2, next: "play" }),
      play: node(21, { next: "turn" }),
      turn: node(4, { component: "index", rvalue: "+1", next: "play" }),
      index: node(6, { ident: "table_0", property: "player_index" }),
    },
  });
  const stepNamed = (id) =>
    building({ 1: node(27, { next: id }), [id]: node(8, { next: "yes" }), yes: node(28, { result: 1 }) });
  const visitingAll = (players) =>
    evaluating(
      {
        all: node(6, { ident: "table_0", property: "玩家池" }),
        it: node(11, { operator: 1, set: "all", component: "玩家" }),
      },
      { players },
    );
  const withCall = node(1, { object: "table_0", method: "f" });
  const calling = (flow) => evaluating({ it: withCall }, { methods: { f: { flow } } });

  test.each([
    ["shuffle-reverses", [stepping(node(19))], [setup({ card: {}, match_flow: { 1: node(19) } })]],
    ["leader-not-freed", [setup(), twoPlays], [takingTurns, [ann("card_1"), { player: "bob", cards: ["card_2"] }]]],
    ["assign-ignored", [calling({ 1: node(4) })], [calling({ 1: node(25), unreached: node(4) })]],
    ["refusal-sets-last-player", [setup(), [ann("card_2")]], [setup(), [ann("card_1"), ann("card_2")]]],
    [
      "end-wait-resumes-in-match",
      [endWait(dealThenSettle), [ann("card_1")]],
      [endWait({ ...dealThenSettle, ask: node(17, { next: "end" }) }), [ann("card_1")]],
    ],
    ["cardset-id-order", [twoCardsets(ofSize(1)), [ann("card_1")]], [twoCardsets(ofSize(2)), [ann("card_1")]]],
    ["keyword-space", [compareReads("牌型A"), twoPlays], [compareReads("牌型 A"), twoPlays]],
    ["keyword-space", [playReads("牌型ID"), twoPlays], [playReads("牌型 ID"), twoPlays]],
    ["turn-holder-ignored", [holder("+1")], [holder("0")]],
    ["choice-unchecked", [choosing, [{ player: "ann", choice: 2 }]], [choosing, [{ player: "ann", choice: 1 }]]],
    ["call-statement-skipped", [stepping(withCall)], [calling({ 1: node(25) })]],
    ["sort-statement-ignored", [sortDeck(0)], [sortDeck(1)]],
    ["table-value-empty", [tableValue("cur_max")], [tableValue("index")]],
    ["cardset-flows-see-no-game", [buildReads("cur_max"), [ann("card_1")]], [buildReads("index"), [ann("card_1")]]],
    [
      "current-player-not-target",
      [evaluating({ it: node(1, { object: "玩家", method: "f" }) })],
      [evaluating({ it: node(6, { ident: "玩家" }) })],
    ],
    [
      "card-numbering",
      [evaluating({ it: node(6, { ident: "card_0" }) })],
      [evaluating({ it: node(6, { ident: "card_1" }) })],
    ],
    ["single-card-check", [loneId(ofSize(1))], [loneId(ofSize(2))]],
    ["keyword-named-step", [stepNamed("cards"), [ann("card_1")]], [stepNamed("A"), [ann("card_1")]]],
    ["empty-user-id", [visitingAll(["ann", ""])], [visitingAll(["", "bob"])]],
    ["int-list-opaque", [rankAt("+5")], [rankAt("+6")]],
  ])("%s", (name, matters, harmless) => {
    expect([...traceOf(...matters).quirks]).toEqual([`cards.quirk.${name}`]);
    expect([...traceOf(...harmless).quirks]).not.toContain(`cards.quirk.${name}`);
  });
});

describe("hash order is flagged only where it can decide", () => {
  const firstCard = (card) => evaluating({ deck, it: node(5, { selection: "deck", index: "0" }) }, { card });
  const passing = (...parameter) =>
    evaluating(
      { it: node(1, { object: "table_0", method: "f", parameter }) },
      { methods: { f: method(["it", "other"], {}) } },
    );
  const rivals = (...results) =>
    setup({
      card: { 点数: upTo(6) },
      match_flow: { 1: node(20, { count: 3, next: "play" }), play: node(21) },
      cardsets: { 1: { name: "single", build_flow: ofSize(1) }, 2: { name: "pair", build_flow: ofSize(2) } },
      cardset_comparisons: {
        ...results.map((result) => ({ cardsetA: "pair", cardsetB: "single", compare_flow: alwaysWins(result) })),
      },
    });
  const pairOnSingle = [ann("card_1"), ann("card_3", "card_5")];

  test.each([
    [
      "the deck's order",
      [setup({ card: { a: upTo(2), b: upTo(2) } })],
      [setup({ card: { a: upTo(2) }, userCard: { b: upTo(2) } })],
    ],
    [
      "the number of a card without a rank",
      [firstCard({ a: ranging(1), b: ranging(2) })],
      [firstCard({ a: ranging(2), b: ranging(2) })],
    ],
    ["different arguments", [passing(1, 2)], [passing(2, 2)]],
    ["a missing argument", [passing(1)], [passing()]],
    ["two comparisons of one pair", [rivals(0, 1), pairOnSingle], [rivals(0, 0), pairOnSingle]],
    [
      "two load errors",
      [setup({ end_flow: { 1: node(3), 2: node(23, { next: "9" }) } })],
      [setup({ end_flow: { 1: node(3), 2: node(31) } })],
    ],
  ])("%s", (_, decides, cannot) => {
    expect([...traceOf(...decides).unsettled]).toEqual(["hash-order"]);
    expect([...traceOf(...cannot).unsettled]).toEqual([]);
  });
});

test.each([
  ["open:list-as-record", setup({ assets: [] }), "malformed-design"],
  ["open:repeated-players", setup({ players: ["ann", "ann"] }), "malformed-setup"],
])("%s is refused and flagged", (point, game, code) => {
  expect(resultsOf(game)[0].error.code).toBe(code);
  expect([...traceOf(game).unsettled]).toEqual([point]);
});
