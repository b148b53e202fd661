"""Speaks ruleproof's protocol for engine.py: a JSON request a line on stdin, a JSON reply a line on stdout."""

import json
import sys

# stdout is for replies alone, so whatever the engine prints goes to stderr.
replies, sys.stdout = sys.stdout, sys.stderr

import engine  # noqa: E402


def error(code, message):
    return {"error": {"code": code, "message": message}}


class Adapter:
    def __init__(self):
        self.game = None

    def answer(self, line):
        try:
            request = json.loads(line)
        except ValueError as problem:
            return error("bad-request", f"the line is not JSON: {problem}")
        op = request.get("op") if isinstance(request, dict) else None
        if op == "hello":
            return {"protocol": 1, "name": engine.NAME, "version": engine.VERSION, "suites": engine.SUITES}
        if op == "start":
            return self.start(request.get("setup"))
        if op == "step":
            return self.step(request.get("action"))
        return error("bad-request", '"op" is "hello", "start" or "step"')

    def start(self, setup):
        self.game = None
        try:
            self.game = engine.Game(setup)
        except engine.GameError as problem:
            return error(problem.code, problem.message)
        return {"state": self.game.state()}

    def step(self, action):
        if self.game is None:
            return error("no-game", "a step came before a successful start")
        try:
            self.game.play(action)
        except engine.GameError as problem:
            reply = error(problem.code, problem.message)
            return {**reply, "state": self.game.state()} if problem.refused else reply
        return {"state": self.game.state()}


if __name__ == "__main__":
    adapter = Adapter()
    # Bytes in and ASCII out, so that the locale's encoding plays no part.
    for line in sys.stdin.buffer:
        if line.strip():
            print(json.dumps(adapter.answer(line)), file=replies, flush=True)
