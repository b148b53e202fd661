// Your engine goes here, or the glue that calls it. Each place to fill in is marked YOUR ENGINE.
// `ruleproof run --module engine.mjs` takes this file as it is, without adapter.mjs.

/**
 * What the engine supports. Cases that need more are skipped; leave a key out to be asked everything.
 * Only `versions` ("448", "480") and `extras` ("icons", "tick", "vocabulary") add to what is asked.
 */
const SUITES = {
  baba: {
    versions: ["448"],
    words: ["is", "you", "win", "push", "stop", "sink", "defeat", "hot", "melt", "move"],
    actions: ["up", "down", "left", "right"],
    reports: ["status", "objects"],
    lacks: ["stacked-setup", "stacked-text", "setup-facing"],
  },
};

/** One level. Every `start` makes a new Game, so keep nothing outside it. */
class Game {
  constructor(setup) {
    // YOUR ENGINE: load {width, height, objects: [{name, x, y, dir}]}. Text is "text_<word>".
    // A setup of version 480 also has "version": "480".
    this.objects = setup.objects;
  }

  play(_action) {
    // YOUR ENGINE: play one turn. The action is one of those declared above.
  }

  state() {
    // YOUR ENGINE: give each field that `reports` declares. The status is "won" once the level is won.
    return { status: "playing", objects: this.objects };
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
