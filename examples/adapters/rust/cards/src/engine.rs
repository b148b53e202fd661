//! Your engine goes here, or the glue that calls it. Each place to fill in is marked YOUR ENGINE.
//! stdout is for replies alone: log with `eprintln!`.

use crate::GameError;
use serde_json::{json, Value};

pub const NAME: &str = "my-engine";
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Add "nodes" to skip the node types that the engine does not run, and drop "reports" to be asked for the whole state.
pub fn suites() -> Value {
    json!({ "cards": { "reports": ["status", "hands", "pending_action"] } })
}

/// One match. Every `start` makes a new Game, so keep nothing outside it.
pub struct Game {
    hands: Value,
}

impl Game {
    pub fn new(setup: &Value) -> Result<Self, GameError> {
        // YOUR ENGINE: load {name, player_count, players, design} and run to the first wait.
        // For a design that does not load, return a GameError with "missing-class" or the like.
        let players = setup["players"].as_array().into_iter().flatten();
        let hands = players.filter_map(Value::as_str).map(|id| (id, json!([])));
        Ok(Self {
            hands: hands.collect(),
        })
    }

    pub fn play(&mut self, _action: &Value) -> Result<(), GameError> {
        // YOUR ENGINE: take {player, cards} or {player, choice}, or return a GameError such as "not-your-turn".
        Ok(())
    }

    pub fn state(&self) -> Value {
        // YOUR ENGINE: give each field that "reports" declares. A card is {id, properties}.
        json!({ "status": "running", "hands": self.hands, "pending_action": null })
    }
}
