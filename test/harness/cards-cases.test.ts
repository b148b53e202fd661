import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { Adapter } from "../../harness/adapters/adapter.ts";
import { audit } from "../../harness/cases/audit.ts";
import { loadCaseFiles } from "../../harness/cases/load.ts";
import { referenceEngine, run } from "../../harness/index.ts";
import { record } from "../../harness/record/record.ts";
import { cardsAuthoring } from "../../harness/suites/cards/authoring.ts";
import { deckOrdersOf } from "../../model/cards/deck-orders.ts";
import { NODE_TYPES } from "../../reference/cards/index.ts";
import { describeStep } from "../../reports/failures.ts";
import { workspace } from "../cli/workspace.ts";
import { node, ranging, setup, upTo } from "../reference/cards-fixtures.ts";

/** Everything is dealt to ann alone: four cards, whose ids depend on the order of the two properties. */
const { design } = setup({
  card: { rank: upTo(2), suit: ranging(7, 8) },
  match_flow: { 1: node(20, { count: 4, next: "play" }), play: node(21) },
});

function fileWith(keys, rule = design) {
  const testCase = { id: "a", title: "t", design: "rule.json", players: ["ann"], ...keys };
  const space = workspace({
    "c.yaml": stringify({ suite: "cards", cases: [testCase] }),
    "rule.json": JSON.stringify(rule),
  });
  return space.path("c.yaml");
}
const load = async (keys, rule?) => (await loadCaseFiles([fileWith(keys, rule)], { unfinished: true })).cases[0];
const mistakeIn = (keys) =>
  load(keys).catch(({ mistakes: [{ line, problem, fix }] }) => `${line}: ${problem} / ${fix}`);
const patching = (it) => ({ patch: { match_flow: { it } } });
const nodeOf = async (keys, rule?) => (await load(keys, rule)).setup.design.match_flow.it;

describe("names of node types and operators", () => {
  test("every one compiles to its number, and is written back so", async () => {
    const nodes = [...NODE_TYPES].flatMap(([type, { operators }]) =>
      operators ? operators.map((_, operator) => node(type, { operator })) : [node(type)],
    );
    const numbered = { name: "n", player_count: 1, players: ["ann"], design: { end_flow: { ...nodes } } };
    const written = cardsAuthoring.writeSetup(numbered);
    expect(JSON.stringify(written.design)).not.toMatch(/: ?\d/);
    expect(JSON.stringify((await load(written)).setup)).toBe(JSON.stringify(numbered));
  });

  test.each([
    [{ type: "compare", content: { operator: ">=" } }, node(14, { operator: 3 })],
    [{ type: 14, content: { operator: "==" } }, node(14, { operator: 0 })],
    [{ type: " Exists-or_ALL", content: { operator: "All" } }, node(11, { operator: 1 })],
    [{ type: 10, content: { operator: "2" } }, node(10, { operator: "2" })],
  ])("%j is %j", async (written, compiled) => {
    expect(await nodeOf(patching(written))).toEqual(compiled);
  });

  test("a patch may name the operator alone, but a rule file is sent as it is", async () => {
    const rule = { match_flow: { it: node(14, { operator: ">" }) } };
    expect(await nodeOf({}, rule)).toEqual(node(14, { operator: ">" }));
    expect(await nodeOf(patching({ content: { operator: "<" } }), rule)).toEqual(node(14, { operator: 2 }));
  });

  test("a string stays one where the case is about a malformed design, or the setup really has it", async () => {
    expect(await nodeOf({ ...patching({ type: "not" }), error: "malformed-design" })).toEqual({ type: "not" });
    const odd = setup({ end_flow: { 1: node(14, { operator: ">" }) } });
    expect(cardsAuthoring.writeSetup(odd)).toEqual({ setup: odd });
  });

  test.each([
    [{ type: "compair" }, /^11: no node type is called "compair" \/ did you mean "compare"/],
    [{ type: "and or", content: { operator: "+" } }, /^13: "and or" has no operator "\+" \/ use one of: and, or/],
  ])("%j is a mistake", async (written, told) => {
    expect(await mistakeIn(patching(written))).toMatch(told);
  });
});

describe("cards chosen by their properties", () => {
  const playing = (...cards) => ({ steps: [{ do: { player: "ann", cards } }] });
  const [, { design: reordered }] = deckOrdersOf(design).orders;
  const inOtherOrder = () => {
    const engine = referenceEngine();
    return { ...engine, start: (suite, given) => engine.start(suite, { ...given, design: reordered }) };
  };
  const expecting = (card, discarded) => ({
    steps: [{ do: { player: "ann", cards: [card] }, expect: { discard_pile: [discarded] } }],
  });
  const wanted = { properties: { rank: 1, suit: 8 } };

  test.each([
    [[{ rank: 2, suit: 7 }], ["card_3"]],
    [[{ properties: { suit: 8 } }], ["card_2"]],
    [
      [{ rank: 1 }, "card_1"],
      ["card_2", "card_1"],
    ],
    [
      [{ rank: 1 }, { rank: 1, suit: 7 }, {}],
      ["card_2", "card_1", "card_3"],
    ],
    [[{ suit: { $oneOf: [8, 9] } }], ["card_2"]],
  ])("%j are %j", async (choices, ids) => {
    expect((await load(playing(...choices))).moments[1].action).toEqual({ player: "ann", cards: ids });
  });

  test("the hand comes first, and then the rest of the game", async () => {
    const keys = {
      ...playing({ rank: 2 }),
      players: ["bob", "ann"],
      patch: { match_flow: { 1: { content: { count: 2 } } } },
    };
    expect((await load(keys)).moments[1].action.cards).toEqual(["card_4"]);
    expect((await load({ ...keys, ...playing({ suit: 7 }) })).moments[1].action.cards).toEqual(["card_1"]);
  });

  test("a choice that no card of the game fits is a mistake", async () => {
    expect(await mistakeIn(playing({ rnak: 1 }))).toMatch(/^9: the game has no card with rnak=1/);
    expect(await mistakeIn(playing({ suit: 7 }, { suit: 7 }, { suit: 7 }))).toMatch(/no further card with suit=7/);
  });

  test("an action that is meant to be malformed is sent as it is", async () => {
    const step = { do: { player: "ann", cards: [{ rank: 1 }] }, error: "malformed-action" };
    expect((await load({ steps: [step] })).moments[1].action).toEqual(step.do);
  });

  test("they pass in any deck order, where ids do not, and the audit knows", async () => {
    for (const [card, status, warnings] of [
      [wanted, "passed", 0],
      ["card_2", "failed", 1],
    ]) {
      const keys = expecting(card, wanted);
      expect((await run({ engine: inOtherOrder(), paths: [fileWith(keys)] })).cases[0].status).toBe(status);
      expect(await audit([await load(keys)])).toHaveLength(warnings);
    }
  });

  test("a failure shows the card that the engine was really sent", async () => {
    const { cases } = await run({ engine: inOtherOrder(), paths: [fileWith(expecting(wanted, "card_2"))] });
    expect(describeStep("cards", cases[0].failure)).toBe("at step 1 (ann plays card_3 (rank=1 suit=8))");
  });

  test("what is recorded in one deck order passes in the other", async () => {
    const file = fileWith(playing(wanted));
    await record([file], await Adapter.open({ engine: inOtherOrder() }), {});
    expect(readFileSync(file, "utf8")).toMatch(/discard_pile:.*suit: 8/s);
    expect((await run({ paths: [file] })).cases[0].status).toBe("passed");
  });
});

test("a rule in the editor's envelope gives its design, name and player count", async () => {
  const file = { data: { name: "War", playerCount: 4, description: "", design } };
  expect((await load({}, file)).setup).toEqual({ name: "War", player_count: 4, players: ["ann"], design });
});

test.each([[design], [{ name: "War", design }]])(
  "a rule in place of a case file points to playtest: %#",
  async (rule) => {
    const { path } = workspace({ "rule.json": JSON.stringify(rule, null, "\t") });
    await expect(run({ paths: [path("rule.json")] })).rejects.toThrow(
      /a card rule, not a case file.*ruleproof playtest/s,
    );
  },
);

test("deck orders are the orders of the many-valued properties within each group, or a spread of them", () => {
  const ordersOf = (card, userCard) => deckOrdersOf(setup({ card, userCard }).design);
  const two = upTo(2);
  const { orders } = ordersOf({ a: two, one: upTo(1), b: two }, { c: two, d: two });
  expect(orders.map(({ properties }) => properties.join(""))).toEqual(["abcd", "abdc", "bacd", "badc"]);
  const many = ordersOf({ a: two, b: two, c: two, d: two, e: two });
  expect([many.total, new Set(many.orders.map(({ properties }) => properties.join())).size]).toEqual([120, 24]);
});
