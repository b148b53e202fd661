import { NODE_TYPES, openEnvelope, QUIRKS, startCards } from "../../reference/cards/index.ts";
import { isMap } from "../fields.ts";
import { differences, omitted } from "../patterns/differences.ts";
import { traceOf } from "../replay.ts";
import type { Shape, Suite } from "../suite.ts";
import { resolveCards } from "./chosen-cards.ts";
import { setupsInEachOrder } from "./deck-orders.ts";
import { usesOf } from "./uses.ts";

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

/** A card or a player. */
const THING: Shape = { id: true, properties: true };

export const cardsSuite: Suite = {
  name: "cards",
  start: startCards,
  declarable: {
    nodes: { description: "the node types that the engine runs", values: [...NODE_TYPES.keys()].map(String) },
    lacks: {
      description: "what the engine cannot do, and the quirks that it mends",
      values: [...QUIRKS],
      negative: true,
    },
    reports: {
      description: "the state fields that the engine reports",
      values: [...FIELDS, "error-code"],
      required: ["status", "hands", "pending_action"],
    },
  },
  fields: Object.fromEntries(FIELDS.map((field) => [field, field])),
  shapes: {
    players: THING,
    deck: THING,
    hands: { "*": THING },
    discard_pile: THING,
    pending_action: { id: true, player_id: true, component_type: true, timer: true, options: true },
    last_successful_play: { player_id: true, cards: THING },
    last_action_cards: THING,
  },
  usesOf,
  usesInPlay: (scenario, { lacks = [] }) => {
    const quirks = lacks.length > 0 ? traceOf({ start: startCards }, scenario, { quickTrace: true }).quirks : [];
    return { uses: [...quirks].map((quirk) => `lacks:${quirk}`) };
  },
  omissions: (state, reports) =>
    FIELDS.filter((field) => state[field] === undefined && reports.includes(field)).map(omitted),
  compare: (field, expected, actual, reading) => differences(expected, actual, field, reading),
  resolve: resolveCards,
  inEachOrder: setupsInEachOrder,
  recognise: (content) => (isRule(openEnvelope(content).design) ? "a card rule" : undefined),
  aspects: {},
};

/** Whether it was meant for a design, however faulty. */
export function isRule(design: unknown): boolean {
  return isMap(design) && ["classes", "cardsets", "match_flow"].some((key) => key in design);
}
