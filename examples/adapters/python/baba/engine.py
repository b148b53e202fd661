"""Your engine goes here, or the glue that calls it. Each place to fill in is marked YOUR ENGINE."""

NAME = "my-engine"
VERSION = "0.1.0"

# What the engine supports. Cases that need more are skipped; leave a key out to be asked everything.
# Only "versions" ("448", "480") and "extras" ("icons", "tick", "vocabulary") add to what is asked.
SUITES = {
    "baba": {
        "versions": ["448"],
        "words": ["is", "you", "win", "push", "stop", "sink", "defeat", "hot", "melt", "move"],
        "actions": ["up", "down", "left", "right"],
        "reports": ["status", "objects"],
        "lacks": ["stacked-setup", "stacked-text", "setup-facing"],
    }
}


class GameError(Exception):
    """A setup or an action that fails. `refused` says that the action was turned away and the game goes on."""

    def __init__(self, code, message, refused=True):
        super().__init__(message)
        self.code, self.message, self.refused = code, message, refused


class Game:
    """One level. Every `start` makes a new Game, so keep nothing outside it."""

    def __init__(self, setup):
        # YOUR ENGINE: load {"width", "height", "objects": [{"name", "x", "y", "dir"}]}. Text is "text_<word>".
        # A setup of version 480 also has "version": "480".
        self.objects = setup["objects"]

    def play(self, action):
        """YOUR ENGINE: play one turn. The action is one of those declared above."""

    def state(self):
        # YOUR ENGINE: give each field that "reports" declares. The status is "won" once the level is won.
        return {"status": "playing", "objects": self.objects}
