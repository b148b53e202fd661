// Speaks ruleproof's protocol for engine.hpp: a JSON request a line on stdin, a JSON reply a line on stdout.
// It needs C++17 and nlohmann/json (Debian: nlohmann-json3-dev; Homebrew and vcpkg: nlohmann-json).

#include <iostream>
#include <memory>
#include <string>

#include "engine.hpp"

namespace {

Json error(const std::string& code, const std::string& message) {
  return {{"error", {{"code", code}, {"message", message}}}};
}

class Adapter {
 public:
  Json answer(const std::string& line) {
    Json request = Json::parse(line, nullptr, /*allow_exceptions=*/false);
    if (!request.is_object()) return error("bad-request", "the line is not a JSON object");
    const Json op = request["op"];
    if (op == "hello") return {{"protocol", 1}, {"name", kName}, {"version", kVersion}, {"suites", Json::parse(kSuites)}};
    if (op == "start") return start(request["setup"]);
    if (op == "step") return step(request["action"]);
    return error("bad-request", R"("op" is "hello", "start" or "step")");
  }

 private:
  Json start(const Json& setup) {
    game_.reset();
    try {
      game_ = std::make_unique<Game>(setup);
    } catch (const GameError& problem) {
      return error(problem.code, problem.message);
    }
    return {{"state", game_->state()}};
  }

  Json step(const Json& action) {
    if (!game_) return error("no-game", "a step came before a successful start");
    try {
      game_->play(action);
    } catch (const GameError& problem) {
      Json reply = error(problem.code, problem.message);
      if (problem.refused) reply["state"] = game_->state();
      return reply;
    }
    return {{"state", game_->state()}};
  }

  std::unique_ptr<Game> game_;
};

}  // namespace

int main() {
  // stdout is for replies alone, so what the engine writes to std::cout goes to stderr. printf is not caught.
  std::ostream replies(std::cout.rdbuf(std::cerr.rdbuf()));
  Adapter adapter;
  for (std::string line; std::getline(std::cin, line);) {
    if (line.find_first_not_of(" \t\r") == std::string::npos) continue;
    replies << adapter.answer(line).dump() << std::endl;  // std::endl flushes
  }
}
