"""Your engine goes here, or the glue that calls it. Each place to fill in is marked YOUR ENGINE."""

NAME = "my-engine"
VERSION = "0.1.0"

# What the engine supports. Add "nodes" to skip the node types that it does not run, and drop "reports" to be asked
# for the whole state.
SUITES = {"cards": {"reports": ["status", "hands", "pending_action"]}}


class GameError(Exception):
    """A setup or an action that fails. `refused` says that the action was turned away and the game goes on."""

    def __init__(self, code, message, refused=True):
        super().__init__(message)
        self.code, self.message, self.refused = code, message, refused


class Game:
    """One match. Every `start` makes a new Game, so keep nothing outside it."""

    def __init__(self, setup):
        # YOUR ENGINE: load {"name", "player_count", "players", "design"} and run to the first wait.
        players = setup.get("players")
        if not isinstance(players, list) or not all(isinstance(player, str) for player in players):
            raise GameError("malformed-setup", "players is not a list of user ids")
        self.hands = {player: [] for player in players}

    def play(self, action):
        """YOUR ENGINE: take {"player", "cards"} or {"player", "choice"}, or raise GameError("not-your-turn", "...")."""

    def state(self):
        # YOUR ENGINE: give each field that "reports" declares. A card is {"id", "properties"}.
        return {"status": "running", "hands": self.hands, "pending_action": None}
