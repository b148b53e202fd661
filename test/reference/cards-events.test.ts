import { describe, expect, test } from "vitest";
import { loadBundled } from "../../harness/cases/bundled.ts";
import { SILENT_CLAUSES } from "../../model/cards/silent-clauses.ts";
import { scenarioOf } from "../../model/case.ts";
import { CLAUSES, flowsIn } from "../../reference/cards/index.ts";
import { deck, evaluating, eventsOf, method, node, setup, upTo } from "./cards-fixtures.ts";

const bundled = await loadBundled();
const ofNodes = (events) => events.filter(({ role }) => role).map(({ role, node, value }) => [role, node, value]);

test("the clause ids are those of clauses.tsv", () => {
  expect(CLAUSES).toEqual(bundled.clauses.filter(({ suite }) => suite === "cards").map(({ id }) => id));
});

describe("in the bundled cases", () => {
  const played = bundled.cases
    .filter(({ suite }) => suite === "cards")
    .map((testCase) => ({ ...testCase, events: eventsOf(testCase.setup, scenarioOf(testCase).actions) }));

  test("every clause acts, except those that no event can show", () => {
    const acted = new Set(played.flatMap(({ events }) => events.map(({ clause }) => clause)));
    expect(CLAUSES.filter((clause) => !acted.has(clause))).toEqual(Object.keys(SILENT_CLAUSES));
  });

  test("a step or a value names a node that the walker finds, with its type", () => {
    const strays = played.filter(({ setup: { design } = {}, events }) => {
      const flows = new Map(flowsIn(design).map(({ id, nodes }) => [id, nodes]));
      return events.some(({ type, flow, node }) => type !== undefined && flows.get(flow)?.[node]?.type !== type);
    });
    expect(strays.map(({ id }) => id)).toEqual([]);
  });

  test("each error is reported once", () => {
    const codes = (list) => list.flatMap(({ error }) => error ?? []).join();
    const differs = ({ moments, events }) => codes(moments) !== codes(events.filter(({ role }) => role === "error"));
    expect(played.filter(differs).map(({ id }) => id)).toEqual([]);
  });
});

test("values come before the step that used them", () => {
  const game = evaluating(
    { it: node(14, { operator: 1, lval: "size", rval: "+5" }), size: node(7, { selection: "deck" }), deck },
    { card: { 点数: upTo(2) } },
  );
  const events = eventsOf(game);
  expect(ofNodes(events)).toEqual([
    ["value", "deck", { kind: "cards", size: 2, items: ["card_1", "card_2"] }],
    ["value", "size", 2],
    ["value", "it", false],
    ["step", "1", 0],
    ["step", "play", { kind: "player", id: "ann" }],
  ]);
  expect(events).toContainEqual({
    clause: "cards.op.greater",
    flow: "match_flow",
    node: "it",
    value: false,
    role: "value",
    type: 14,
    operator: 1,
  });
  expect(events).toContainEqual(expect.objectContaining({ clause: "cards.node.assign", subject: "table_0.x" }));
});

test("an error is reported where it arose, and then on all that it cut short", () => {
  const game = evaluating(
    { it: node(1, { object: "table_0", method: "f" }) },
    { methods: { f: method([], { it: node(13) }) } },
  );
  const failed = eventsOf(game).filter(({ error }) => error === "missing-field");
  expect(failed.map(({ role, flow, node }) => [role, flow, node])).toEqual([
    ["error", "classes.table.methods.f.flow", "it"],
    ["value", "classes.table.methods.f.flow", "it"],
    ["step", "classes.table.methods.f.flow", "1"],
    ["value", "match_flow", "it"],
    ["step", "match_flow", "1"],
  ]);
});

test("a refusal says why", () => {
  const plays = ["card_1", "card_3"].map((id) => ({ player: "ann", cards: [id] }));
  expect(eventsOf(setup(), plays).slice(-5)).toMatchObject([
    { clause: "cards.play.first-match", subject: "any" },
    { clause: "cards.play.no-compare-flow", value: false },
    { clause: "cards.quirk.leader-not-freed", subject: "ann", value: { items: ["card_1"] } },
    { clause: "cards.play.must-beat", role: "error", error: "does-not-beat" },
    { clause: "cards.action.refusal-keeps-waiting" },
  ]);
});

test("a load error names its flow and node", () => {
  const events = eventsOf(setup({ end_flow: { 1: node(23), 2: node(3), 3: node(3) } }));
  expect(events.at(-1)).toMatchObject({ clause: "cards.load.supported-types", flow: "end_flow", node: "2" });
});

test("a long list shows its size and only its first items", () => {
  const events = eventsOf(evaluating({ it: deck }, { card: { 点数: upTo(500) } }));
  const { value } = events.find(({ role }) => role === "value");
  expect([value.size, value.items.length]).toEqual([500, 20]);
});
