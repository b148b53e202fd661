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

// Add "nodes" to skip the node types that the engine does not run, and drop "reports" to be asked for the whole state.
inline constexpr const char* kSuites = R"({"cards": {"reports": ["status", "hands", "pending_action"]}})";

// One match. Every `start` makes a new Game, so keep nothing outside it.
class Game {
 public:
  explicit Game(const Json& setup) {
    // YOUR ENGINE: load {name, player_count, players, design} and run to the first wait.
    for (const Json& player : setup.value("players", Json::array())) {
      if (!player.is_string()) throw GameError{"malformed-setup", "a user id is not a string"};
      hands_[player.get<std::string>()] = Json::array();
    }
  }

  void play([[maybe_unused]] const Json& action) {
    // YOUR ENGINE: take {player, cards} or {player, choice}, or throw GameError{"not-your-turn", "..."}.
  }

  Json state() const {
    // YOUR ENGINE: give each field that "reports" declares. A card is {id, properties}.
    return {{"status", "running"}, {"hands", hands_}, {"pending_action", nullptr}};
  }

 private:
  Json hands_ = Json::object();
};
