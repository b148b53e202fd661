import { flowsIn, NODE_TYPES, openEnvelope, startCards } from "../../reference/cards/index.ts";
import { isMap } from "../fields.ts";
import { difference, differences } from "../patterns/differences.ts";
import type { Suite } from "../suite.ts";

const FIELDS = [
  "status",
  "active_flow",
  "players",
  "table",
  "deck",
  "hands",
  "discard_pile",
  "pending_action",
  "settlement_results",
  "last_successful_play",
  "last_action_player_id",
  "last_action_cards",
  "last_action_skipped",
];

export const cardsSuite: Suite = {
  name: "cards",
  start: startCards,
  declarable: {
    nodes: { description: "the node types that the engine runs", values: [...NODE_TYPES.keys()].map(String) },
    reports: {
      description: "the state fields that the engine reports",
      values: [...FIELDS, "error-code"],
      required: ["status", "hands", "pending_action"],
    },
  },
  fields: Object.fromEntries(FIELDS.map((field) => [field, field])),
  fit: ({ setup }, { nodes }) => ({
    unmet: nodes
      ? nodeTypesIn(setup)
          .filter((type) => !nodes.includes(type))
          .map((type) => `nodes:${type}`)
      : [],
  }),
  omissions: (state, reports) =>
    FIELDS.filter((field) => state[field] === undefined && reports.includes(field)).map((field) =>
      difference(field, "a value, as the engine reports this field", "(absent)"),
    ),
  compare: (field, expected, actual, reading) => differences(expected, actual, field, reading),
  aspects: {},
};

/** Nodes that never run count too, as loading checks every node's type. */
function nodeTypesIn(setup: unknown): string[] {
  const { design } = openEnvelope(isMap(setup) && setup.design);
  const nodes = flowsIn(design).flatMap((flow) => Object.values(flow.nodes).filter(isMap));
  const types = new Set(nodes.map(({ type }) => type));
  return [...NODE_TYPES.keys()].filter((type) => types.has(type)).map(String);
}
