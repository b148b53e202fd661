// Your engine goes here, or the glue that calls it. Each place to fill in is marked YOUR ENGINE.
// `ruleproof run --module engine.mjs` takes this file as it is, without adapter.mjs.

/** Add `nodes` to skip the node types that the engine does not run, and drop `reports` to be asked for the whole state. */
const SUITES = { cards: { reports: ["status", "hands", "pending_action"] } };

/** One match. Every `start` makes a new Game, so keep nothing outside it. */
class Game {
  constructor(setup) {
    // YOUR ENGINE: load {name, player_count, players, design} and run to the first wait.
    if (!Array.isArray(setup.players)) throw new GameError("malformed-setup", "players is not a list");
    this.hands = Object.fromEntries(setup.players.map((player) => [player, []]));
  }

  play(_action) {
    // YOUR ENGINE: take {player, cards} or {player, choice}, or throw new GameError("not-your-turn", "...").
  }

  state() {
    // YOUR ENGINE: give each field that `reports` declares. A card is {id, properties}.
    return { status: "running", hands: this.hands, pending_action: null };
  }
}

let game;

export default {
  name: "my-engine",
  version: "0.1.0",
  suites: SUITES,

  start(_suite, setup) {
    game = undefined;
    try {
      game = new Game(setup);
    } catch (error) {
      return resultOf(error);
    }
    return { state: game.state() };
  },

  step(action) {
    if (!game) return { error: { code: "no-game", message: "a step came before a successful start" } };
    try {
      game.play(action);
    } catch (error) {
      return { ...resultOf(error), ...(error.refused && { state: game.state() }) };
    }
    return { state: game.state() };
  },
};

/** A setup or an action that fails. `refused` says that the action was turned away and the game goes on. */
export class GameError extends Error {
  constructor(code, message, refused = true) {
    super(message);
    Object.assign(this, { code, refused });
  }
}

/** Any other error is a bug, which the report shows as a crash with its stack. */
function resultOf(error) {
  if (!(error instanceof GameError)) throw error;
  return { error: { code: error.code, message: error.message } };
}
