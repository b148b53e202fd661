/** What bounds a playtest of any rule. docs/playtest.md lists these for users. */
export const PLAYTEST = {
  games: 1_000,
  seconds: 30,
  /** In one game. */
  moves: 2_000,
  /** The ways to pick some number of cards from a hand that are all tried. Past it, some are. */
  picks: 2_000,
  /** In a play, unless it is the whole hand. */
  cards: 20,
  /** That the search for a shorter game visits. */
  positions: 5_000,
  /** In all the cases that are written, each of which holds the rule. */
  nodesInCases: 20_000,
} as const;
