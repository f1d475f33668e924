"""A bot that joins a table and plays at random.

python examples/bot.py http://127.0.0.1:8250 CODE
"""

import json
import random
import sys
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from websockets.sync.client import connect


def choose(state: dict[str, Any]) -> list[str]:
    """One whole move. In Barndomen, `open` and `hide` are steps of a move that `done` finishes."""
    move = random.choice(state["moves"])
    return [move, "done"] if move.startswith(("open", "hide")) else [move]


def play(server: str, code: str) -> float:
    headers = {"Content-Type": "application/json"}

    def ask(path: str, body: object = None) -> Any:
        sent = None if body is None else json.dumps(body).encode()
        try:
            return json.load(urlopen(Request(f"{server}/api/{path}", sent, headers)))
        except HTTPError as refusal:
            sys.exit(json.load(refusal)["reason"])

    headers["Authorization"] = f"Bearer {ask('tokens', {})['token']}"
    table = ask(f"codes/{code}")["id"]
    ask(f"tables/{table}/join", {})

    answered = None
    with connect(f"ws{server[4:]}/api/tables/{table}/socket", additional_headers=headers) as socket:
        while True:
            state = json.loads(socket.recv())
            if state["type"] == "refused":
                print(state["reason"], file=sys.stderr)
                answered = None
                socket.send(json.dumps({"action": "look"}))
            elif state["status"] == "over":
                return float(state["scores"][state["seat"]])
            elif state["moves"] and state["moves_played"] != answered:
                answered = state["moves_played"]
                socket.send(json.dumps({"action": "move", "steps": choose(state), "answers": answered}))


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    print("Score:", play(sys.argv[1].rstrip("/"), "".join(sys.argv[2:])))
