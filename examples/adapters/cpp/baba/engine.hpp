// Your engine goes here, or the glue that calls it. Each place to fill in is marked YOUR ENGINE.

#pragma once

#include <nlohmann/json.hpp>
#include <string>

// Keeps keys in the order in which they came. Its strings are UTF-8.
using Json = nlohmann::ordered_json;

// A setup or an action that fails. `refused` says that the action was turned away and the game goes on.
struct GameError {
  std::string code;
  std::string message;
  bool refused = true;
};

inline constexpr const char* kName = "my-engine";
inline constexpr const char* kVersion = "0.1.0";

// What the engine supports. Cases that need more are skipped; leave a key out to be asked everything.
// Only "versions" ("448", "480") and "extras" ("icons", "tick", "vocabulary") add to what is asked.
inline constexpr const char* kSuites = R"({
  "baba": {
    "versions": ["448"],
    "words": ["is", "you", "win", "push", "stop", "sink", "defeat", "hot", "melt", "move"],
    "actions": ["up", "down", "left", "right"],
    "reports": ["status", "objects"],
    "lacks": ["stacked-setup", "stacked-text", "setup-facing"]
  }
})";

// One level. Every `start` makes a new Game, so keep nothing outside it.
class Game {
 public:
  explicit Game(const Json& setup) {
    // YOUR ENGINE: load {width, height, objects: [{name, x, y, dir}]}. Text is "text_<word>".
    // A setup of version 480 also has "version": "480".
    objects_ = setup.at("objects");
  }

  void play([[maybe_unused]] const Json& action) {
    // YOUR ENGINE: play one turn. The action is one of those declared above.
  }

  Json state() const {
    // YOUR ENGINE: give each field that "reports" declares. The status is "won" once the level is won.
    return {{"status", "playing"}, {"objects", objects_}};
  }

 private:
  Json objects_;
};
