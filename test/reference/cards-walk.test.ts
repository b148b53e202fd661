import fc from "fast-check";
import { expect, test } from "vitest";
import { NODE_TYPES } from "../../reference/cards/node-info.ts";
import { exitsOf, flowsIn, isKeyword, reachedFrom, referencesOf, successorsOf } from "../../reference/cards/walk.ts";
import { actionsOf, evaluating, eventsOf, loadRecordings, method, node, resultsOf, setup } from "./cards-fixtures.ts";

const targets = (links) => links.map(({ to }) => to);

test("every flow is found, an absent one too", () => {
  const comparison = { cardsetA: "a", cardsetB: "b", compare_flow: { 1: node(30) } };
  const { design } = setup({ methods: { f: method(["p"], {}) }, cardset_comparisons: { x: comparison } });
  expect(
    flowsIn(design).map(({ id, kind, parameters, nodes }) => [id, kind, parameters, Object.keys(nodes).length]),
  ).toEqual([
    ["match_flow", "match", [], 2],
    ["end_flow", "end", [], 1],
    ["cardsets.1.build_flow", "build", [], 2],
    ["cardsets.1.compare_flow", "compare", [], 0],
    ["cardset_comparisons.x.compare_flow", "compare", [], 1],
    ["classes.table.methods.f.flow", "method", ["p"], 1],
  ]);
});

test.each([
  [node(6, { ident: "2" }), []],
  [node(6, { operator: 1, ident: "2" }), ["2"]],
  [node(1, { object: "table_0", parameter: ["a", 3, "b"] }), ["a", "b"]],
  [node(15, { card_set: "card_1|card_2", card_rule: "1" }), []],
  [node(26, { return: "void" }), []],
  [node(8, { lval: "a" }), []],
])("the references of %j are %j", (written, expected) => {
  expect(targets(referencesOf(written))).toEqual(expected);
});

test("a node follows the exits of its type only in a flow that it belongs in", () => {
  const settle = { ...node(18, { next: "inner", next_true: "yes" }), next: "outer" };
  expect(targets(exitsOf(settle))).toEqual(["outer", "inner", "yes"]);
  expect([successorsOf(settle, "match"), targets(successorsOf(settle, "build"))]).toEqual([[], ["outer"]]);
});

test("the engine runs no node that the walker cannot reach", () => {
  const strays = loadRecordings("methods").flatMap((recording) => {
    const reached = new Map(
      flowsIn(recording.setup.design).map((flow) => {
        const read = (each) => targets(referencesOf(each)).filter((to) => !isKeyword(to, { ...flow, parameters: [] }));
        return [
          flow.id,
          reachedFrom(flow.nodes, ["1"], (each) => [...targets(successorsOf(each, flow.kind)), ...read(each)]),
        ];
      }),
    );
    const ran = eventsOf(recording.setup, actionsOf(recording)).filter(({ type }) => type);
    return ran.some(({ flow, node }) => !reached.get(flow).includes(node)) ? [recording.id] : [];
  });
  expect(strays).toEqual([]);
});

test("any JSON can be walked", () => {
  const anyNode = fc.oneof(
    fc.jsonValue(),
    fc.record({ type: fc.nat(31), content: fc.jsonValue(), next: fc.jsonValue() }),
  );
  const property = fc.property(fc.jsonValue(), anyNode, (junk, written) => {
    expect(flowsIn({ cardsets: junk, classes: junk, match_flow: junk }).length).toBeGreaterThanOrEqual(2);
    for (const to of targets([...exitsOf(written), ...referencesOf(written)])) expect(typeof to).toBe("string");
  });
  fc.assert(property, { seed: 20_261_231 });
});

test("the fields that the table calls required are those without which the engine fails", () => {
  const fields = [...NODE_TYPES].flatMap(([type, { name, fields, asStep }]) =>
    Object.entries(fields).map(([field, kind]) => {
      const others = Object.fromEntries(Object.keys(fields).flatMap((key) => (key === field ? [] : [[key, "x"]])));
      const tried = node(type, others);
      const [{ error }] = resultsOf(evaluating(asStep ? { 1: tried } : { it: tried }));
      return { field: `${name}: ${field}`, kind, fails: error?.code === "missing-field" };
    }),
  );
  const required = fields.filter(({ kind }) => kind === "operand" || kind === "target");
  expect(required.length).toBeGreaterThan(10);
  expect(fields.filter(({ fails }) => fails)).toEqual(required);
});

test.each([
  [10, { "+": 9, "-": 5, "*": 14, "/": 3, "%": 1 }, ["+7", "+2"]],
  [12, { and: 0, or: 1 }, ["true", "false"]],
  [14, { "=": 0, ">": 1, "<": 0, ">=": 1, "<=": 0 }, ["+7", "+2"]],
  [14, { "=": 1, ">": 0, "<": 0, ">=": 1, "<=": 1 }, ["+7", "+7"]],
])("the table names the operators of node %i for what they do: %j", (type, expected, [lval, rval]) => {
  const computed = (operator) => resultsOf(evaluating({ it: node(type, { operator, lval, rval }) }))[0].state.table.x;
  const found = NODE_TYPES.get(type).operators.map(({ name }, operator) => [name, computed(operator)]);
  expect(Object.fromEntries(found)).toEqual(expected);
});
