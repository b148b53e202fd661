import { HAND_SIZE, LAST_CHOICE, TURN_HOLDER } from "../../../reference/cards/keywords.ts";

/** The properties that the engine sets by itself. */
export const BUILT_IN: readonly string[] = [
  "player_index",
  "index",
  "cur_max",
  "settlement_index",
  HAND_SIZE,
  LAST_CHOICE,
  TURN_HOLDER,
];
