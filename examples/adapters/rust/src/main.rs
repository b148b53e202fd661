//! Speaks ruleproof's protocol for engine.rs: a JSON request a line on stdin, a JSON reply a line on stdout.

mod engine;

use engine::Game;
use serde_json::{json, Value};
use std::io::{self, BufRead, Write};

/// A setup or an action that fails.
pub struct GameError {
    pub code: &'static str,
    pub message: String,
    /// The action was turned away, and the game goes on.
    pub refused: bool,
}

fn error(code: &str, message: &str) -> Value {
    json!({ "error": { "code": code, "message": message } })
}

fn answer(game: &mut Option<Game>, line: &str) -> Value {
    let request: Value = match serde_json::from_str(line) {
        Ok(request) => request,
        Err(problem) => return error("bad-request", &format!("the line is not JSON: {problem}")),
    };
    match request["op"].as_str() {
        Some("hello") => json!({
            "protocol": 1,
            "name": engine::NAME,
            "version": engine::VERSION,
            "suites": engine::suites(),
        }),
        Some("start") => start(game, &request["setup"]),
        Some("step") => step(game, &request["action"]),
        _ => error("bad-request", r#""op" is "hello", "start" or "step""#),
    }
}

fn start(game: &mut Option<Game>, setup: &Value) -> Value {
    *game = None;
    match Game::new(setup) {
        Ok(started) => json!({ "state": game.insert(started).state() }),
        Err(problem) => error(problem.code, &problem.message),
    }
}

fn step(game: &mut Option<Game>, action: &Value) -> Value {
    let Some(game) = game else {
        return error("no-game", "a step came before a successful start");
    };
    let Err(problem) = game.play(action) else {
        return json!({ "state": game.state() });
    };
    let mut reply = error(problem.code, &problem.message);
    if problem.refused {
        reply["state"] = game.state();
    }
    reply
}

fn main() -> io::Result<()> {
    let mut game = None;
    let mut replies = io::stdout().lock();
    for line in io::stdin().lock().lines() {
        let line = line?;
        if !line.trim().is_empty() {
            writeln!(replies, "{}", answer(&mut game, &line))?;
            replies.flush()?;
        }
    }
    Ok(())
}
