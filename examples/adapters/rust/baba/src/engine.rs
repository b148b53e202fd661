//! Your engine goes here, or the glue that calls it. Each place to fill in is marked YOUR ENGINE.
//! stdout is for replies alone: log with `eprintln!`.

use crate::GameError;
use serde_json::{json, Value};

pub const NAME: &str = "my-engine";
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// What the engine supports. Cases that need more are skipped; leave a key out to be asked everything.
/// Only "versions" ("448", "480") and "extras" ("icons", "tick", "vocabulary") add to what is asked.
pub fn suites() -> Value {
    json!({
        "baba": {
            "versions": ["448"],
            "words": ["is", "you", "win", "push", "stop", "sink", "defeat", "hot", "melt", "move"],
            "actions": ["up", "down", "left", "right"],
            "reports": ["status", "objects"],
            "lacks": ["stacked-setup", "stacked-text", "setup-facing"],
        }
    })
}

/// One level. Every `start` makes a new Game, so keep nothing outside it.
pub struct Game {
    objects: Value,
}

impl Game {
    pub fn new(setup: &Value) -> Result<Self, GameError> {
        // YOUR ENGINE: load {width, height, objects: [{name, x, y, dir}]}. Text is "text_<word>".
        // A setup of version 480 also has "version": "480".
        let objects = setup["objects"].clone();
        Ok(Self { objects })
    }

    pub fn play(&mut self, _action: &Value) -> Result<(), GameError> {
        // YOUR ENGINE: play one turn. The action is one of those declared above.
        Ok(())
    }

    pub fn state(&self) -> Value {
        // YOUR ENGINE: give each field that "reports" declares. The status is "won" once the level is won.
        json!({ "status": "playing", "objects": self.objects })
    }
}
