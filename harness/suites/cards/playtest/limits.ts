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
  /** Characters of JSON in all the cases that are written, each of which holds the rule. More would not load. */
  caseText: 1_500_000,
  /** If the time runs out before so many games, that no defect was found says too little. */
  leastGames: 100,
} as const;
