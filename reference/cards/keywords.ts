/** The names that mean something to the engine. They must match exactly, spaces included. */

// Properties.
export const RANK = "点数";
/** The rank's name as it comes out when UTF-8 is read as GBK. The original still honours it. */
export const GARBLED_RANK = "鐐规暟";
export const HAND_SIZE = "手牌数";
export const DECK = "卡牌池";
export const ALL_PLAYERS = "玩家池";
export const TURN_HOLDER = "本轮应出牌者";
export const LAST_CHOICE = "用户做出的选择";

// What start and wait nodes provide.
export const THE_TABLE = "牌桌";
export const CURRENT_PLAYER = "玩家";
export const PLAYED_CARDS = "用户打出的牌组";
export const TESTED_CARDS = "传入牌组";
export const RECEIVER = "调用该方法的对象";

// Quirk `cards.quirk.keyword-space`: the editor writes these three without the space, which names nothing.
export const PLAY_A = "牌型 A";
export const PLAY_B = "牌型 B";
export const PLAY_ID = "牌型 ID";

/** The name under which a play stores a property. The play is already chosen, so the letter in a prefix does not matter. */
export function playPropertyName(property: string): string {
  return afterPrefix(property, `${PLAY_A}.`) || afterPrefix(property, `${PLAY_B}.`) || property;
}

function afterPrefix(text: string, prefix: string): string {
  return text.startsWith(prefix) ? text.slice(prefix.length) : "";
}

export const INPUT_CARDS: ReadonlySet<string> = new Set([
  "cards",
  "card_set",
  "selectedCards",
  "selected_cards",
  "初始牌组",
  "牌组",
]);
export const SIDE_A: ReadonlySet<string> = new Set([
  "A",
  "a",
  "cardsetA",
  "cardset_a",
  "currentRound",
  "current_round",
  PLAY_A,
]);
export const SIDE_B: ReadonlySet<string> = new Set([
  "B",
  "b",
  "cardsetB",
  "cardset_b",
  "previousRound",
  "previous_round",
  PLAY_B,
]);
