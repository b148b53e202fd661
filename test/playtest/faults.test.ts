import { describe, expect, test } from "vitest";
import { loadRecordings, method, node } from "../reference/cards-fixtures.ts";
import { assign, branch, brief, bundledRule, ofTable, showdown, tested } from "./rules.ts";

test.each(["auction", "bombs", "last-stone", "one-card", "pick-a-winner", "three-signs", "twelve"])(
  "the game %s has no defect",
  (name) => {
    expect(tested(bundledRule(name)).defects).toEqual([]);
  },
);

describe("a fault is found at its node, and is the only defect", () => {
  const match = (nodes, rest = {}) => showdown({ match: nodes, ...rest });
  const deciding = (isHigher, nodes = {}, rest = {}) => match({ isHigher, ...nodes }, rest);
  const comparing = (read) => showdown({ compare: { 1: node(29, { next: "read" }), read: { ...read, next: "a" } } });
  const call = node(1, { object: "table_0", method: "f" });
  const calling = (flow) => deciding(call, {}, { methods: { f: { flow } } });

  test.each([
    ["empty-condition at judge", match({ judge: branch("", "won", "settle") })],
    ["empty-condition at judge", match({ judge: branch(true, "won", "settle") })],
    ["empty-operand at card", match({ card: node(5, { selection: "first", index: 0 }) })],
    ["dangling-reference at judge", match({ judge: branch("isHihger", "won", "settle") })],
    ["dangling-reference at judge", match({ judge: branch("17", "won", "settle") })],
    [
      "dangling-reference at isHigher",
      deciding({ ...node(14, { lval: "card", rval: "17" }), position: { x: 0, y: 0 } }),
    ],
    ["dangling-reference at won", match({ won: assign("gone", "+1", "settle") }, { end: { winner: node(8) } })],
    ["dangling-reference at isHigher", deciding(node(13, { component: "table_0" }))],
    ["dangling-reference at isHigher", deciding(node(6, { ident: "dealer", property: "led" }))],
    ["dangling-reference at isHigher", deciding(node(15, { card_set: "first", card_rule: "Single" }))],
    ["dangling-reference at isHigher", deciding(call)],
    ["bad-target at keep", match({ keep: assign("card", "card", "turn"), isHigher: node(8) })],
    ["no-value at turn", match({ turn: assign("index", "1", "second") })],
    ["no-value at isHigher", deciding(node(6, { operator: 1, ident: "1", property: "玩家" }))],
    ["unknown-property at isHigher", deciding(ofTable("lde"))],
    ["unknown-operator at isHigher", deciding(node(14, { operator: 7, lval: "card", rval: "led" }))],
    ["not-an-integer at win", showdown({ end: { win: node(24, { result: "1" }) } })],
    ["missing-content at isHigher", deciding({ type: 8 })],
    ["missing-content at no", showdown({ build: { no: { type: 28 } } })],
    ["dropped-property at yes", showdown({ build: { yes: node(28, { result: 1, properties: { top: "isOne" } }) } })],
    [
      "reference-cycle at isHigher",
      deciding(node(13, { component: "back" }), { back: node(13, { component: "isHigher" }) }),
    ],
    ["step-cycle at won", match({ won: assign("winner", "+1", "won") })],
    ["step-cycle at test", showdown({ build: { test: branch("isOne", "yes", "test") } })],
    ["loose-end at won", match({ won: assign("winner", "+1") })],
    ["loose-end at judge", match({ judge: branch("isHigher", "won", "") })],
    ["no-return at 1", showdown({ compare: { 1: node(29) } })],
    ["no-return at 1", showdown({ build: { 1: node(27) } })],
    ["no-return at 1", calling({ 1: node(25) })],
    ["keyword-space at read", comparing(node(6, { operator: 1, ident: "1", property: "牌型A.权重" }))],
    ["keyword-space at read", comparing(node(7, { selection: "牌型B" }))],
    ["cardset-flows-see-no-game at read", comparing(ofTable("cur_max"))],
    ["card-numbering at isHigher", deciding(node(6, { ident: "card_0", property: "点数" }))],
    ["single-card-check at isHigher", deciding(node(15, { card_set: "card_1", card_rule: "single" }))],
    [
      "current-player-not-target at led",
      match({ led: node(6, { ident: "玩家", property: "led" }), isHigher: node(8) }),
    ],
    ["turn-holder-ignored at turn", match({ index: ofTable("本轮应出牌者") })],
    ["assign-ignored at 1", calling({ 1: assign("x", "+1", "r"), x: ofTable("x"), r: node(26) })],
    [
      "int-list-opaque at isHigher",
      deciding(node(7, { selection: "ranks" }), { ranks: node(6, { operator: 2, ident: "first", property: "点数" }) }),
    ],
    [
      "end-wait-resumes-in-match at ask",
      showdown({ end: { 1: node(23, { next: "ask" }), ask: node(22, { options: [1], next: "test" }) } }),
    ],
    [
      "hash-order at 1",
      deciding(
        node(1, { object: "table_0", method: "f", parameter: [1, 2] }),
        {},
        { methods: { f: method(["it", "other"], {}) } },
      ),
    ],
  ])("%s (%#)", (told, rule) => {
    expect(brief(tested(rule, { games: 8 }).defects)).toEqual([told]);
  });
});

test("a node or a flow that can never run is only advice, whatever is in it", () => {
  const rule = showdown({
    match: { spare: branch("", "", ""), odd: node(13, { component: "odd" }) },
    methods: { f: { flow: { 1: node(4) } } },
  });
  const unfinished = { cardsetA: "", cardsetB: "", compare_flow: { 1: node(29) } };
  const { defects, advice } = tested({ ...rule, cardset_comparisons: { 1: unfinished } });
  expect(defects).toEqual([]);
  expect(advice.filter(({ code }) => code === "unused-nodes").map(({ problem }) => problem)).toEqual([
    "2 nodes never ran: spare, odd.",
  ]);
});

test("all faults are told at once, each with the line of its field and a fix", () => {
  const { defects, lineOf } = tested(
    showdown({
      match: { judge: branch("isHihger", "won", "gone") },
      end: { test: branch("", "win", "lose"), odd: node(3) },
    }),
  );
  expect(defects.map((defect) => [defect.flow, lineOf(defect)])).toEqual([
    ["match_flow", '"condition": "isHihger",'],
    ["match_flow", '"next_false": "gone"'],
    ["end_flow", '"condition": "",'],
    ["end_flow", '"type": 3,'],
  ]);
  expect(defects[0].fix).toBe('did you mean "isHigher"?');
});

test("a field of the wrong shape and a repeated key are placed too", () => {
  const text = JSON.stringify(showdown({ end: { "a.b": { type: "24" } } }), null, 2);
  const { defects, lineOf } = tested(
    text.replace('"settle": {', '"deal": {"type": 20, "next": "first"},\n"settle": {'),
  );
  expect(defects.map((defect) => [defect.code, lineOf(defect)])).toEqual([
    ["malformed-design", '"type": "24"'],
    ["repeated-key", '"deal": {"type": 20, "next": "first"},'],
  ]);
});

test("each load error that the engine gives is found by reading, with its own fix", () => {
  const firstWith = new Map(
    loadRecordings("validation")
      .filter(({ start, setup }) => start.error && setup.design?.cardsets)
      .map(({ start, setup }) => [start.error.code, setup]),
  );
  for (const code of ["malformed-setup", "malformed-design", "empty-rule-name", "zero-player-count"])
    firstWith.delete(code);
  expect(firstWith.size).toBeGreaterThanOrEqual(8);
  for (const [code, setup] of firstWith) {
    expect(tested(setup.design).defects.find((defect) => defect.code === code)?.problem).toMatch(
      /^The rule does not load/,
    );
  }
});
