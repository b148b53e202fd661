/** What a card game is started with. The engine checks every field itself. */
export type CardsSetup = {
  name: string;
  /** Only checked to be from 1 to 255: the seats come from `players`. */
  player_count: number;
  /** User ids, in seat order. */
  players: readonly string[];
  /** The rule JSON, bare or in an envelope. */
  design: unknown;
};

/** A play (no cards is a pass) or a choice, whichever the pending action waits for. */
export type CardsAction = {
  player: string;
  cards?: readonly string[];
  /** Another name for `cards`, which the original's web client uses. */
  cardIds?: readonly string[];
  choice?: number | null;
};

export type Card = {
  id: string;
  properties: Record<string, number>;
};

export type PendingAction = {
  /** The id of the wait node. */
  id: string;
  player_id: string;
  /** 21 waits for cards, 22 for a choice. */
  component_type: 21 | 22;
  timer: number;
  options: unknown[];
};

export type CardsState = {
  status: "running" | "finished";
  active_flow: "match" | "end";
  players: { id: string; properties: Record<string, number> }[];
  table: Record<string, number>;
  /** The next card to be dealt comes first. */
  deck: Card[];
  hands: Record<string, Card[]>;
  discard_pile: Card[];
  pending_action: PendingAction | null;
  settlement_results: Record<string, number>;
  last_successful_play: { player_id: string; cards: Card[] } | null;
  last_action_player_id: string | null;
  last_action_cards: Card[];
  last_action_skipped: boolean;
};
