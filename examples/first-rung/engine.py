"""A small Baba Is You engine: the ten words of ruleproof's first rung, and transformation."""

from collections import Counter
from dataclasses import dataclass

NAME = "first-rung"
VERSION = "1.0.0"

PROPERTIES = ["you", "win", "push", "stop", "sink", "defeat", "hot", "melt", "move"]
STEPS = {"right": (1, 0), "up": (0, -1), "left": (-1, 0), "down": (0, 1)}
OPPOSITE = {"right": "left", "up": "down", "left": "right", "down": "up"}
MOST_OF_A_NAME_ON_A_TILE = 6

SUITES = {
    "baba": {
        "words": ["is", *PROPERTIES],
        "actions": list(STEPS),
        "reports": ["status", "objects"],
        "lacks": ["stacked-setup", "stacked-text", "setup-facing"],
    }
}

# A mover's ranks. The lowest goes first: who can walk, then who must push, and the blocked wait for the way to clear.
WALK, PUSH, WAIT, TURN_AROUND, LAST_TRY, LATE = range(6)


class GameError(Exception):
    """A setup or an action that fails. `refused` says that the action was turned away and the game goes on."""

    def __init__(self, code, message, refused=True):
        super().__init__(message)
        self.code, self.message, self.refused = code, message, refused


@dataclass(eq=False)
class Thing:
    name: str
    tile: tuple
    facing: str

    @property
    def word(self):
        return self.name[len("text_") :] if self.name.startswith("text_") else None


@dataclass(eq=False)
class Mover:
    thing: Thing
    steps: int
    bounces: bool
    rank: int = WALK


def ahead(tile, direction):
    dx, dy = STEPS[direction]
    return tile[0] + dx, tile[1] + dy


def is_noun(word):
    return word != "is" and word not in PROPERTIES


def words_that_fit(line):
    """How many words at the front of a line follow the pattern NOUN IS WORD."""
    tests = (is_noun, lambda word: word == "is", lambda word: word != "is")
    return [*(test(word) for test, word in zip(tests, line)), False].index(False)


class Game:
    def __init__(self, setup):
        self.width, self.height = setup["width"], setup["height"]
        # In internal-ID order, which breaks every tie. New things go to the end.
        self.things = [Thing(o["name"], (o["x"], o["y"]), o["dir"]) for o in setup["objects"]]
        self.won = False
        self.read_rules()

    def state(self):
        objects = [{"name": t.name, "x": t.tile[0], "y": t.tile[1]} for t in self.things]
        return {"status": "won" if self.won else "playing", "objects": objects}

    def play(self, action):
        if action not in STEPS:
            raise GameError("malformed-action", f"{action!r} is not a direction")
        self.move_players(action)
        self.move_by_themselves()
        self.read_rules()
        self.transform()
        self.thin_stacks()
        self.resolve_overlaps()
        self.read_rules()

    def at(self, tile):
        return [thing for thing in self.things if thing.tile == tile]

    def is_inside(self, tile):
        return 0 <= tile[0] < self.width and 0 <= tile[1] < self.height

    # Rules

    def read_rules(self):
        """Finds every NOUN IS WORD, across and down. A rule that is written twice counts twice."""
        self.rules = []
        queue = self.lines()
        for line in queue:
            fit = words_that_fit(line)
            if fit == 3:
                self.rules.append((line[0], line[2]))
            # The rest of a line waits behind all the others. In ROCK IS KEY IS WIN it begins with KEY.
            shares_noun = fit == 3 and is_noun(line[2]) and line[3:4] == ["is"]
            if rest := line[2 if shares_noun else max(fit, 1) :]:
                queue.append(rest)

    def lines(self):
        """Each unbroken line of words from its first noun on, in the order of the very first words."""
        words = {thing.tile: thing.word for thing in self.things if thing.word}
        lines = []
        for first in words:
            for direction in ("right", "down"):
                if ahead(first, OPPOSITE[direction]) in words:
                    continue
                line, tile = [], first
                while tile in words:
                    if line or is_noun(words[tile]):
                        line.append(words[tile])
                    tile = ahead(tile, direction)
                lines.append(line)
        return lines

    def has(self, thing, word):
        return word == "push" if thing.word else (thing.name, word) in self.rules

    def holders(self, word):
        """Rule by rule, so a thing comes once for each rule that gives it the word."""
        return [thing for noun, target in self.rules if target == word for thing in self.things if thing.name == noun]

    # Movement

    def move_players(self, direction):
        players = dict.fromkeys(self.holders("you"))
        for player in players:
            player.facing = direction
        self.move([Mover(player, steps=1, bounces=False) for player in players])

    def move_by_themselves(self):
        self.move([Mover(thing, steps, bounces=True) for thing, steps in Counter(self.holders("move")).items()])

    def move(self, movers):
        while movers:
            finished = Round(self, movers).play()
            movers = [
                Mover(mover.thing, mover.steps - 1, mover.bounces, WALK if mover.rank == WALK else LATE)
                for mover in finished
                if mover.steps > 1
            ]

    # After movement

    def transform(self):
        """All changes are planned first, so BABA IS KEKE with KEKE IS BABA exchanges the two."""
        targets = {}
        for noun, target in self.rules:
            if is_noun(target) and (noun, noun) not in self.rules:
                targets.setdefault(noun, []).append(target)
        changes = [
            (thing, name) for noun in targets for thing in self.things if thing.name == noun for name in targets[noun]
        ]
        self.remove({thing for thing, _ in changes})
        self.things += [Thing(name, thing.tile, thing.facing) for thing, name in changes]

    def thin_stacks(self):
        counts = Counter()
        for thing in list(self.things):
            counts[thing.name, thing.tile] += 1
            if counts[thing.name, thing.tile] > MOST_OF_A_NAME_ON_A_TILE:
                self.remove({thing})

    def resolve_overlaps(self):
        """In this order, each on what the one before has left."""
        sinking = [self.at(sink.tile) for sink in self.holders("sink")]
        self.remove({thing for stack in sinking if len(stack) > 1 for thing in stack})
        self.remove(self.touching("melt", "hot"))
        self.remove(self.touching("you", "defeat"))
        self.won = self.won or bool(self.touching("you", "win"))

    def touching(self, word, other):
        """The holders of one word that share a tile with a holder of the other. A thing touches itself."""
        tiles = {thing.tile for thing in self.holders(other)}
        return {thing for thing in self.holders(word) if thing.tile in tiles}

    def remove(self, gone):
        self.things = [thing for thing in self.things if thing not in gone]


class Round:
    """Every mover tries one step. Nothing changes tile until all have tried, so two things can enter the same one."""

    def __init__(self, game, movers):
        self.game = game
        self.waiting = list(movers)
        self.finished = []
        self.booked = []  # (thing, direction), from the passes that are over
        self.passed_on = set()  # (tile, kind, direction), for what has passed a push on in this pass

    def play(self):
        while self.waiting:
            rank = min(mover.rank for mover in self.waiting)
            self.passed_on = set()
            steps = [step for mover in list(self.waiting) if mover.rank == rank for step in self.attempt(mover)]
            self.booked += steps
        # A thing that is pushed from two sides goes where it was pushed last.
        for thing, direction in dict(self.booked).items():
            thing.tile, thing.facing = ahead(thing.tile, direction), direction
        return self.finished

    def attempt(self, mover):
        """Gives the steps that the mover and what it pushes will take, if it can go."""
        thing = mover.thing
        if mover.rank == TURN_AROUND and mover.bounces:
            thing.facing = OPPOSITE[thing.facing]
        if not self.can_go(thing.tile, thing.facing, may_push=mover.rank != WALK):
            self.put_off(mover)
            return []
        if mover.rank != WALK:
            for other in self.waiting:
                if other is not mover and other.rank in (WAIT, TURN_AROUND, LAST_TRY):
                    other.rank = WALK
        self.finish(mover)
        return [(moved, thing.facing) for moved in [*self.push(thing.tile, thing.facing), thing]]

    def put_off(self, mover):
        if mover.rank >= (LAST_TRY if mover.bounces else TURN_AROUND):
            self.finish(mover)
        elif mover.rank == WALK and self.in_the_way(mover.thing.tile, mover.thing.facing) is None:
            mover.rank = WAIT
        else:
            mover.rank += 1

    def finish(self, mover):
        self.waiting.remove(mover)
        self.finished.append(mover)

    def can_go(self, tile, direction, may_push):
        """Whether a step from this tile is clear, or pushes a line that does not end at a wall."""
        while (pushable := self.in_the_way(tile, direction)) and may_push:
            tile = ahead(tile, direction)
        return pushable == []

    def push(self, tile, direction):
        """What a step from this tile pushes. In one pass, a thing passes a push on only once."""
        line = []
        while pushable := self.in_the_way(tile, direction):
            line += pushable
            tile = ahead(tile, direction)
            keys = {(tile, "text" if thing.word else thing.name, direction) for thing in pushable}
            if keys <= self.passed_on:
                break
            self.passed_on |= keys
        return line

    def in_the_way(self, tile, direction):
        """What must be pushed off the next tile, or None if that is a wall or the border."""
        game, target = self.game, ahead(tile, direction)
        leaving = {thing for thing, way in self.booked if way in (direction, OPPOSITE[direction])}
        staying = [thing for thing in game.at(target) if thing not in leaving]
        if not game.is_inside(target) or any(game.has(t, "stop") and not game.has(t, "push") for t in staying):
            return None
        return [thing for thing in staying if game.has(thing, "push")]
